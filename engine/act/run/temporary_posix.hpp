#pragma once

#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "act/run/temporary_place.hpp"
#include "base/causes.hpp"
#include "base/path.hpp"

namespace nvfind {

/// With the text of `errno`.
[[noreturn]] inline void fail_to(const std::string& what) {
  throw Error(cause<Why::cannot_start>(what, std::generic_category().message(errno)));
}

/// Only this user can enter it. Its path is absolute, and may have any character in it.
inline std::string make_temporary_directory(std::string_view name_start,
                                            const std::string& top = temporary_place()) {
  std::string directory = join_path(top, cat(name_start, "XXXXXX"));
  if (mkdtemp(directory.data()) == nullptr) fail_to("make a directory in " + top);
  return directory;
}

}  // namespace nvfind
