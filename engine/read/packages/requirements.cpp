#include "read/packages/requirements.hpp"

#include "read/packages/json_lists.hpp"
#include "read/packages/markers.hpp"

namespace nvfind {
namespace {

constexpr std::size_t most_requirements = 4096;
constexpr std::size_t longest_requirement = 2048;

std::string_view take_package_name(std::string_view& text) {
  const auto is_in_name = [](char c) { return is_word_char(c) || c == '-' || c == '.'; };
  const std::string_view name(text.begin(), std::ranges::find_if_not(text, is_in_name));
  text = trim(text.substr(name.size()));
  return name;
}

/// pip's and conda's. What follows a version's numbers, as in 10.0a0 or 2.5+local, is dropped.
Range range_of_clauses(std::string_view text) {
  Range range;
  if (text.find_first_of("|@") != std::string::npos) return range;
  for (const auto& clause : split(text, ",()")) {
    const auto digit = std::min(clause.find_first_of("0123456789"), clause.size());
    const Version version = Version::leading(clause.substr(digit));
    const std::string rest = clause.substr(digit + version.text.size());
    std::string sign(trim(std::string_view(clause).substr(0, digit), " \tv"));
    const bool is_loose = sign.empty() || sign == "=";
    if (is_loose || sign == "===") sign = "==";
    const bool is_prefix = (sign == "==" || sign == "!=") && (is_loose || has(rest, '*'));
    try {
      if (!rest.starts_with('!'))
        range = range & Range::parse(cat(sign, version.text, is_prefix ? ".*" : ""));
    } catch (const BadRange&) {
      continue;
    }
  }
  return range;
}

std::optional<PackageRequirement> wheel_requirement(std::string_view line, Platform platform) {
  const auto semicolon = line.find(';');
  std::string_view rest = trim(line.substr(0, semicolon));
  PackageRequirement requirement{package_key(take_package_name(rest))};
  if (const auto close = rest.find(']'); rest.starts_with('[') && close != std::string::npos) {
    for (const auto& extra : split(rest.substr(1, close - 1), ", \t"))
      requirement.asks.push_back(package_key(extra));
    rest.remove_prefix(close + 1);
  }
  if (requirement.name.empty()) return std::nullopt;
  requirement.range = range_of_clauses(rest);
  if (semicolon == std::string::npos) return requirement;

  const std::string_view marker = line.substr(semicolon + 1);
  const Verdict plainly = marker_holds(marker, platform, "");
  requirement.is_optional = plainly != Verdict::yes;
  if (plainly != Verdict::no) return requirement;
  for (const auto& extra : marker_values(marker)) {
    if (marker_holds(marker, platform, extra) != Verdict::no) requirement.under.push_back(extra);
  }
  return requirement.under.empty() ? std::nullopt : std::optional(requirement);
}

}  // namespace

std::string package_key(std::string_view name) { return join(split(lower(name), "-_."), "-"); }

std::vector<PackageRequirement> parse_wheel_requirements(std::string_view metadata, Platform platform) {
  constexpr std::string_view field = "requires-dist:";
  Strings values;
  // The fields are those of an e-mail: an indented line goes on, and an empty one ends them.
  for (bool is_ours = false; !metadata.empty() && values.size() < most_requirements;) {
    const std::string_view line = metadata.substr(0, metadata.find('\n'));
    metadata.remove_prefix(std::min(line.size() + 1, metadata.size()));
    if (line.empty() || line == "\r") break;
    if (line[0] == ' ' || line[0] == '\t') {
      if (is_ours) values.back() += line;
      continue;
    }
    is_ours = same_text(line.substr(0, field.size()), field, Case::folded);
    if (is_ours) values.emplace_back(trim(line.substr(field.size())));
  }
  std::vector<PackageRequirement> all;
  for (const auto& value : values) {
    if (value.size() > longest_requirement) continue;
    if (auto requirement = wheel_requirement(value, platform)) all.push_back(std::move(*requirement));
  }
  return all;
}

std::optional<std::vector<PackageRequirement>> parse_conda_requirements(std::string_view record) {
  const auto lists = json_lists(record, {"constrains", "depends"});
  if (!lists.contains("depends")) return std::nullopt;
  std::vector<PackageRequirement> all;
  for (const auto& [key, items] : lists) {
    for (const auto& item : items) {
      std::string_view rest = trim(item);
      const std::string name = package_key(take_package_name(rest));
      // The version is followed by the build.
      if (!name.empty() && item.size() <= longest_requirement && all.size() < most_requirements)
        all.push_back({name, range_of_clauses(rest.substr(0, rest.find_first_of(" ["))), key != "depends"});
    }
  }
  return all;
}

}  // namespace nvfind
