// Running one of the system's own programs for its output, with no shell.
#pragma once

#include "base/text.hpp"

namespace nvfind {

/// A new temporary directory that only this user can enter.
std::string make_private_directory();

struct ToolOutput {
  int code = 0;
  std::string text;
  bool is_cut = false;  ///< It had more to say than was allowed, and has been stopped.
};

/// The program gets no input, and none of the variables that would add to its options. Its complaints go to
/// the file `errors`. Throws `usage` if there is no such program.
ToolOutput capture_tool(const Strings& words, std::size_t most_bytes, const std::string& errors);

}  // namespace nvfind
