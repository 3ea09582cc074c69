#pragma once

#include <map>
#include <optional>
#include <string>

#include <nvfind/options.hpp>

#include "base/platform.hpp"

namespace nvfind {

/// The variables that a search may read: none under `isolated` or in a secure-execution process.
class Environment {
 public:
  /// On and for Windows, names match in any letter case.
  explicit Environment(const Options& options, Platform target = Platform::host());

  /// An empty variable is unset.
  [[nodiscard]] std::optional<std::string> get(const std::string& name) const;
  /// The user's home directory.
  [[nodiscard]] std::optional<std::string> home() const { return get(home_variable()); }
  [[nodiscard]] std::string home_variable() const { return for_windows_ ? "USERPROFILE" : "HOME"; }
  /// Names that match in any case are in capitals.
  [[nodiscard]] const std::map<std::string, std::string>& all() const { return variables_; }
  /// Those that `get` has been asked for, unless all are shut out.
  [[nodiscard]] const std::map<std::string, std::optional<std::string>>& asked() const { return asked_; }
  /// False if it is the caller's own, or shut out.
  [[nodiscard]] bool is_the_processes() const { return is_the_processes_; }

 private:
  bool for_windows_;
  bool folds_;
  bool is_the_processes_ = false;
  std::map<std::string, std::string> variables_;
  bool is_shut_out_;
  mutable std::map<std::string, std::optional<std::string>> asked_;
};

}  // namespace nvfind
