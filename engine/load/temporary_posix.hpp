#pragma once

#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "base/causes.hpp"
#include "base/path.hpp"
#include "system/environment.hpp"

namespace nvfind {

/// With the text of `errno`.
[[noreturn]] inline void fail_to(const std::string& what) {
  throw Error(cause<Why::cannot_start>(what, std::generic_category().message(errno)));
}

inline std::string make_temporary_directory(std::string_view name_start) {
  // The loader's lists have no way to quote these.
  std::string top = Environment({}).get("TMPDIR").value_or("/tmp");
  if (!top.starts_with('/') || top.find_first_of(" :;$") != std::string::npos) top = "/tmp";
  std::string directory = join_path(top, cat(name_start, "XXXXXX"));
  if (mkdtemp(directory.data()) == nullptr) fail_to("make a directory in " + top);
  return directory;
}

}  // namespace nvfind
