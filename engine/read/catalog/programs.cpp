#include "read/catalog/programs.hpp"

#include "base/wildcard.hpp"

namespace nvfind {

bool Framework::has_package(const std::string& package) const {
  return std::ranges::any_of(packages, [&](const auto& own) { return matches(own, package, Case::folded); });
}

const Framework* ProgramRules::framework_of(const std::string& package) const {
  const auto found =
      std::ranges::find_if(frameworks, [&](const Framework& each) { return each.has_package(package); });
  return found == frameworks.end() ? nullptr : &*found;
}

}  // namespace nvfind
