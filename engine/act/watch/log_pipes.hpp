// The way from the audit module in each process to `trace`.
//
// A pipe needs no room on a disk, and no limit on files applies to it. Processes reach it through /proc, so
// the command may empty the temporary directory. For those that have changed their user, it also has a name
// there.
#pragma once

#include <nvfind/plan.hpp>

#include "act/watch/settings.hpp"
#include "read/system/descriptor_posix.hpp"

namespace nvfind {

class LogPipes {
 public:
  LogPipes();
  LogPipes(const LogPipes&) = delete;
  LogPipes& operator=(const LogPipes&) = delete;
  ~LogPipes();

  [[nodiscard]] const AuditSettings& settings() const { return settings_; }
  /// Empty if there is none.
  [[nodiscard]] const std::string& directory() const { return directory_; }
  /// It becomes readable when there is more.
  [[nodiscard]] int descriptor() const { return log_.get(); }

  void read_more();
  [[nodiscard]] const std::string& bytes() const { return bytes_; }
  /// What the log may lack.
  [[nodiscard]] std::vector<Warning> gaps() const;

 private:
  Descriptor open_pipe(AuditSetting kind);

  AuditSettings settings_;
  std::string directory_;
  Strings names_;
  Cause why_unnamed_;
  Descriptor log_;
  Descriptor tokens_;
  std::string bytes_;
};

}  // namespace nvfind
