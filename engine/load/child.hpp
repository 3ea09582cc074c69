// A command that is waited for, and a file that all its processes can add to.
#pragma once

#include <nvfind/check.hpp>
#include <nvfind/packaging.hpp>

namespace nvfind {

/// Empty at first, and removed with this object. A child that has dropped its privileges can still write to
/// it.
class SharedLog {
 public:
  SharedLog();
  SharedLog(const SharedLog&) = delete;
  SharedLog& operator=(const SharedLog&) = delete;
  ~SharedLog();

  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string path_;
};

/// Signals that are sent to this process meanwhile go on to the command. Fills in how it ended.
Trace run_and_wait(const Launch& launch);

}  // namespace nvfind
