// A temporary directory, and running a program for its output, with no shell.
#pragma once

#include <chrono>

#include "base/text.hpp"

namespace nvfind {

/// A new temporary directory that only this user can enter. It goes with this object, or when a signal ends
/// the process.
class PrivateDirectory {
 public:
  PrivateDirectory();
  PrivateDirectory(const PrivateDirectory&) = delete;
  PrivateDirectory& operator=(const PrivateDirectory&) = delete;
  ~PrivateDirectory();

  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string path_;
  [[maybe_unused]] int lifeline_ = -1;
};

struct ToolOutput {
  int code = 0;
  std::string text;
  bool is_cut = false;  ///< It had more to say, or took longer, than was allowed, and has been stopped.
};

/// `words[0]` is a path, and the program gets our variables. One that is stuck in the kernel is left behind.
ToolOutput capture_in_time(const Strings& words, std::chrono::seconds limit);

}  // namespace nvfind
