// The commands that take the options of a search, with their help.
#pragma once

#include <span>
#include <string_view>

#include "commands.hpp"

namespace nvfind::cli {

using Command = int (*)(const Invocation&);

struct SearchCommand {
  std::string_view name;
  Command action;
  const char* job;  ///< Its heading in `--help`.
  const char* summary;
  const char* examples;  ///< One on each line. The first is also in the list of commands.
};

std::span<const SearchCommand> search_commands();

inline constexpr const char* catalog_job = "To teach it new libraries";

/// What `--help` ends with.
inline constexpr const char* overview =
    R"(A request is [KIND:]NAME[RANGE], such as 'cudnn>=9.3,<10', or a file's name.
The kinds are library, program, static, bitcode and headers.
The requests of one call are solved together, into a set that works.
`nvfind COMMAND --help` has that command's options and more examples.

Exit codes: 0 done, 1 not found or in conflict, 2 usage or unknown name, 3 bad catalog,
4 not available on this platform, 5 load failed.)";

}  // namespace nvfind::cli
