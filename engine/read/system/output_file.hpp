// Single files that the user has named. Paths are absolute, and each function throws `std::system_error`.
#pragma once

#include <random>
#include <string>
#include <string_view>

#include "base/path.hpp"

namespace nvfind::durable {

/// Makes or replaces the file that `path` leads to, in one step, with the old one's attributes. Where no new
/// file can take its place, it is overwritten, and a failure puts its old bytes back. A terminal, a pipe and
/// an open descriptor are written to as they are.
void replace_file(const std::string& path, std::string_view bytes);

/// Throws if `replace_file` could not start. Leaves no trace.
void require_replaceable(const std::string& path);

/// The file appears in one step. Throws if there is something of that name.
void add_file(const std::string& path, std::string_view bytes);

/// A hidden name beside `path` that nobody else will pick.
inline std::string partial_beside(const std::string& path) {
  std::random_device random;
  return join_path(parent_of(path), cat(".nvfind-partial-", random(), random()));
}

}  // namespace nvfind::durable
