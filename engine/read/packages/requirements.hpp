// What a package says that it needs: a wheel's Requires-Dist, and a conda record's depends and constrains.
#pragma once

#include "base/platform.hpp"
#include "base/range.hpp"
#include "base/text.hpp"

namespace nvfind {

struct PackageRequirement {
  std::string name;  ///< As `package_key` spells it.
  Range range{};     ///< Without the comparisons that numbers alone cannot say.
  bool is_optional = false;
  Strings under{};  ///< The extras that bring an optional one.
  Strings asks{};   ///< The extras that it asks of the other package.
};

/// Equal for the names that pip takes for one.
std::string package_key(std::string_view name);

/// Those that may hold on this platform. What is malformed is left out.
std::vector<PackageRequirement> parse_wheel_requirements(std::string_view metadata, Platform platform);

/// Nothing if the text ends before the record's `depends` does.
std::optional<std::vector<PackageRequirement>> parse_conda_requirements(std::string_view record);

}  // namespace nvfind
