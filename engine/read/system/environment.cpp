#include "read/system/environment.hpp"

#include "read/system/process.hpp"

namespace nvfind {

Environment::Environment(const Options& options, Platform target)
    : for_windows_(target.is_windows()),
      folds_(for_windows_ || Platform::host().is_windows()),
      is_shut_out_(options.isolated || process::is_secure()) {
  if (is_shut_out_) return;
  is_the_processes_ = !options.environment;
  variables_ = options.environment ? *options.environment : process::variables();
  if (!folds_) return;
  std::map<std::string, std::string> in_capitals;
  for (auto& [name, value] : variables_) in_capitals.emplace(upper(name), std::move(value));
  variables_ = std::move(in_capitals);
}

std::optional<std::string> Environment::get(const std::string& name) const {
  if (is_shut_out_) return std::nullopt;
  const auto found = variables_.find(folds_ ? upper(name) : name);
  const bool is_set = found != variables_.end() && !found->second.empty();
  return asked_[name] = is_set ? std::optional(found->second) : std::nullopt;
}

}  // namespace nvfind
