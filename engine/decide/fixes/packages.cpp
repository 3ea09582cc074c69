#include "decide/fixes/packages.hpp"

#include "base/path.hpp"

namespace nvfind {
namespace {

std::optional<unsigned> major_for(const SearchRules& rules, const PackageNeed& need,
                                  const std::vector<Majors>& preferences) {
  const Part& part = *need.subject.part;
  Majors wanted = need.majors;
  const auto narrow = [&](Majors to) {
    if (!rules.known_majors(wanted & to).empty()) wanted = wanted & to;
  };
  for (const auto& name : need.file_names) narrow(part.majors_of(name));
  if (preferences.empty()) return wanted.single();
  Majors in_range;
  for (const unsigned major :
       need.subject.entry->numbered_as_cuda ? rules.known_majors({}) : std::vector<unsigned>()) {
    if (need.range.holds({Version::whole(cat(major)), true}) == Verdict::no)
      in_range = in_range & ~Majors::only(major);
  }
  // The range was asked for, and the majors may only be those of what is there now.
  wanted = wanted.meets(in_range) ? wanted & in_range : in_range;
  if (wanted.single()) return wanted.single();
  narrow(majors_of_files(part));
  std::ranges::for_each(preferences, narrow);
  const std::vector<unsigned> best = rules.known_majors(wanted);
  return best.empty() ? std::nullopt : std::optional(best[0]);
}

/// The release that the needed names tie the entry's packages to, beyond the CUDA major; empty if none.
Version own_release(const PackageNeed& need) {
  const auto [entry, part] = need.subject;
  const std::string& first = need.file_names[0];
  Version number = version_after_link_name(first);
  if (entry->numbered_as_file) return number_in(first);
  if (!entry->numbered_as_cuda) return {};
  // The entry has another name for the next minor, as libacme.so.11.8 after .so.11.7.
  if (number.parts.size() == 2 &&
      part->declared(cat(link_name_of(first), ".", number.parts[0], ".", number.parts[1] + 1)) != nullptr)
    return number;
  for (const auto& name : need.file_names) {
    Version version = version_after_link_name(name);
    if (part->declared(name) == nullptr && version.parts.size() == 2) return version;
  }
  return {};
}

/// What keeps pip to the wheels that have the needed file.
Range wheel_bound(const PackageNeed& need, const std::string& wheel, std::optional<unsigned> major) {
  const auto [entry, part] = need.subject;
  const Version number = number_in(need.file_names[0]);
  // A name without the CUDA major in it will also be that of the next major's wheel.
  const bool is_bare = std::ranges::count(part->pypi, wheel, &Named::name) > 0;
  Version release = own_release(need);
  if (!release && major && entry->numbered_as_cuda && (is_bare || need.pins_major))
    release = Version::whole(cat(*major));
  if (!release) return is_bare && number && entry->major_in_name ? Range::same_as(number, 1) : Range();
  // libacme.so.11.2 came with 11.2, and later releases have kept the name.
  const bool has_floor =
      number.parts.size() == 2 && number.parts[1] > 0 && release.text == cat(number.parts[0]);
  return Range::same_as(release, release.parts.size()) & (has_floor ? Range::at_least(number, 2) : Range());
}

}  // namespace

Majors majors_of_files(const Part& part) {
  Majors known = Majors::none();
  for (const Named& file : part.files) known = known | file.cuda;
  return known;
}

Packages packages_for(const SearchRules& rules, const PackageNeed& need,
                      const std::vector<Majors>& preferences) {
  Packages packages{major_for(rules, need, preferences), {}, {}};
  const bool is_by_name = !need.file_names.empty();
  if (const auto name = name_for(need.subject.part->pypi, packages.major))
    packages.wheel = Package{
        *name, (need.range & (is_by_name ? wheel_bound(need, *name, packages.major) : Range())).text()};
  // For conda the CUDA major has a package of its own.
  const Version own = is_by_name ? own_release(need) : Version();
  if (const auto name = name_for(need.subject.part->conda, packages.major))
    packages.conda =
        Package{*name, (need.range & (own ? Range::same_as(own, own.parts.size()) : Range())).text()};
  return packages;
}

}  // namespace nvfind
