#include <array>

#include "base/fix.hpp"
#include "base/range.hpp"

namespace nvfind::step {
namespace {

/// Each does all that the one before does.
constexpr std::array<std::string_view, 4> install_modes = {"", "upgrade", "reinstall", "restore"};

/// conda writes "=12" for "==12.*". None for a version with letters in it.
std::optional<Range> range_of(const Package& package) {
  const std::string& text = package.range;
  const bool is_condas = text.starts_with('=') && !text.starts_with("==");
  try {
    return text.empty() ? Range() : Range::parse(is_condas ? cat("=", text, ".*") : text);
  } catch (const BadRange&) {
    return std::nullopt;
  }
}

/// None if no version is in both.
std::optional<std::string> common_range(const Package& one, const Package& other) {
  if (one.range == other.range || one.range.empty() || other.range.empty())
    return std::max(one.range, other.range);
  const auto first = range_of(one);
  const auto second = range_of(other);
  if (!first || !second || !first->meets(*second)) return std::nullopt;
  if (one.range.starts_with(other.range + ".") || other.range.starts_with(one.range + "."))
    return std::max(one.range, other.range);
  return (*first & *second).text();
}

/// Wheels whose names differ only in the CUDA major at their end write the same files.
bool are_rivals(const Package& one, const Package& other) {
  const auto stem = [](const std::string& name) {
    return name.substr(0, name.find_last_not_of("0123456789") + 1);
  };
  return one.name != other.name && stem(one.name) == stem(other.name) && stem(one.name).ends_with("-cu");
}

/// Keeps those alternatives that both have.
bool absorb(FixStep& step, const FixStep& other) {
  if (!is_same_install(step, other) || !add_packages(step, other)) return false;
  std::vector<FixStep> kept;
  for (FixStep own : step.alternatives) {
    const auto goes_with = [&](const FixStep& each) {
      return is_same_install(own, each) ? add_packages(own, each) : to_string(own) == to_string(each);
    };
    if (std::ranges::any_of(other.alternatives, goes_with)) kept.push_back(own);
  }
  step.alternatives = std::move(kept);
  return true;
}

}  // namespace

bool is_same_install(const FixStep& step, const FixStep& other) {
  // pixi has another command for that.
  return step.action == Action::install && other.action == Action::install &&
         step.installer == other.installer && step.path == other.path &&
         (step.installer != "pixi" || step.mode == other.mode);
}

bool add_packages(FixStep& step, const FixStep& other) {
  std::vector<Package> all = step.packages;
  for (const Package& package : other.packages) {
    if (std::ranges::any_of(all, [&](const Package& each) { return are_rivals(each, package); }))
      return false;
    const auto known = std::ranges::find(all, package.name, &Package::name);
    if (known == all.end()) {
      all.push_back(package);
    } else if (const auto range = common_range(*known, package)) {
      known->range = *range;
    } else if ((step.mode == "restore") == (other.mode == "restore")) {
      return false;
    } else if (step.mode == "restore") {
      *known = package;  // Another version writes the files again too.
    }
  }
  step.packages = std::move(all);
  if (std::ranges::find(install_modes, other.mode) > std::ranges::find(install_modes, step.mode))
    step.mode = other.mode;
  return true;
}

Fix together(const std::vector<Fix>& fixes) {
  Fix all;
  for (const Fix& fix : fixes) {
    for (const FixStep& step : fix) {
      const auto takes_it = [&](FixStep& known) {
        return absorb(known, step) || to_string(known) == to_string(step);
      };
      if (std::ranges::none_of(all, takes_it)) all.push_back(step);
    }
  }
  return all;
}

}  // namespace nvfind::step
