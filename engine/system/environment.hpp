#pragma once

#include <map>
#include <optional>
#include <string>

#include <nvfind/options.hpp>

namespace nvfind {

/// The variables that a search may read: none under `isolated` or in a secure-execution process.
class Environment {
 public:
  explicit Environment(const Options& options);

  /// An empty variable is unset.
  [[nodiscard]] std::optional<std::string> get(const std::string& name) const;
  [[nodiscard]] const std::map<std::string, std::string>& all() const { return variables_; }
  /// False if it is the caller's own, or shut out.
  [[nodiscard]] bool is_the_processes() const { return is_the_processes_; }

 private:
  bool is_the_processes_ = false;
  std::map<std::string, std::string> variables_;
};

}  // namespace nvfind
