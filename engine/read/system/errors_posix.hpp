#pragma once

#include <cerrno>
#include <string>
#include <system_error>

#include "base/causes.hpp"

namespace nvfind {

/// For the `errno` of a failure to reach `path`. A lack of descriptors is no fault of the file's, so that
/// throws.
inline Cause why_unreadable(const std::string& path) {
  const int number = errno;
  const std::string error = std::generic_category().message(number);
  if (number == EMFILE || number == ENFILE) throw Error(cause<Why::no_descriptor>(path, error));
  return cause<Why::unreadable>(error);
}

}  // namespace nvfind
