#include "system/environment.hpp"

#include "system/process.hpp"

namespace nvfind {

Environment::Environment(const Options& options) {
  if (options.isolated || process::is_secure()) return;
  is_the_processes_ = !options.environment;
  variables_ = options.environment ? *options.environment : process::variables();
}

std::optional<std::string> Environment::get(const std::string& name) const {
  const auto found = variables_.find(name);
  if (found == variables_.end() || found->second.empty()) return std::nullopt;
  return found->second;
}

}  // namespace nvfind
