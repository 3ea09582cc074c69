#include "decide/fixes/packages.hpp"

#include "base/path.hpp"
#include "base/wildcard.hpp"

namespace nvfind {
namespace {

/// The release that the needed names tie the entry's packages to, beyond the CUDA major; empty if none.
Version own_release(const PackageNeed& need) {
  const auto [entry, part] = need.subject;
  const std::string& first = need.file_names[0];
  Version number = version_after_link_name(first);
  const auto has_other_number = [&, own = part](const Named& file) {
    return file.cuda.meets(own->majors_of(first)) && number_in(file.name).parts != number_in(first).parts;
  };
  const bool changes_within_major =
      entry->major_in_name && !entry->numbered_as_cuda && std::ranges::any_of(part->files, has_other_number);
  if (entry->numbered_as_file || changes_within_major) return number_in(first);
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

/// The need's range, and what its file names add to it beyond the CUDA major.
Range own_range(const PackageNeed& need) {
  const Version own = need.file_names.empty() ? Version() : own_release(need);
  return need.range & (own ? Range::same_as(own, own.parts.size()) : Range());
}

/// Whether a release for this major may be in the range.
bool may_be_in(const Entry& entry, unsigned major, const Range& range) {
  const auto may_start_with = [&](unsigned number) {
    return range.holds({Version::whole(cat(number)), true}) != Verdict::no;
  };
  if (entry.numbered_as_cuda) return may_start_with(major);
  if (const auto own = entry.released.find(major); own != entry.released.end() && !own->second.meets(range))
    return false;
  const Part* library = entry.part(Kind::library);
  if (!entry.major_in_name || library == nullptr || !majors_of_files(*library).meets(Majors::only(major)))
    return true;
  return std::ranges::any_of(library->files, [&](const Named& file) {
    const Version number = number_in(file.name);
    return file.cuda.meets(Majors::only(major)) && (!number || may_start_with(number.parts[0]));
  });
}

std::optional<unsigned> major_for(Catalog& catalog, const PackageNeed& need,
                                  const std::vector<Majors>& preferences) {
  const SearchRules& rules = catalog.rules();
  const Part& part = *need.subject.part;
  Majors wanted = need.majors;
  const auto narrow = [&](Majors to) {
    if (!rules.known_majors(wanted & to).empty()) wanted = wanted & to;
  };
  for (const auto& name : need.file_names) narrow(part.majors_of(name));
  if (preferences.empty()) return wanted.single();
  Majors in_range;
  for (const unsigned major : rules.known_majors({})) {
    if (!may_be_in(*need.subject.entry, major, own_range(need))) in_range = in_range & ~Majors::only(major);
  }
  // The range was asked for, and the majors may only be those of what is there now.
  if (!rules.known_majors(in_range).empty()) wanted = wanted.meets(in_range) ? wanted & in_range : in_range;
  if (wanted.single()) return wanted.single();
  narrow(majors_of_files(part));
  std::ranges::for_each(preferences, narrow);
  narrow(majors_of_packages(catalog, need.subject));
  const std::vector<unsigned> best = rules.known_majors(wanted);
  return best.empty() ? std::nullopt : std::optional(best[0]);
}

void add_conda(Catalog& catalog, const PackageNeed& need, Packages& packages) {
  const auto [entry, part] = need.subject;
  const Range range = own_range(need);
  const Majors major = packages.major ? Majors::only(*packages.major) : Majors::none();
  const TreeRules tree = entry->toolkit ? catalog.tree_rules() : TreeRules();
  if (!tree.conda_package.name.empty() && tree.conda_package.cuda.meets(major)) {
    const auto has_it = [&](const std::string& pattern) {
      return matches(pattern, need.subject.request(), Case::exact);
    };
    // Its version is CUDA's.
    if (std::ranges::any_of(tree.in_conda_package, has_it))
      packages.conda =
          Package{tree.conda_package.name,
                  entry->numbered_as_cuda && range ? range.text() : cat("==", major.text(), ".*")};
    return;
  }
  const auto name = package_for(part->conda, packages.major, range);
  if (!name) return;
  packages.conda = Package{*name, range.text()};
  if (const Strings& pins = catalog.rules().conda_packages;
      packages.major && !entry->any_cuda && !pins.empty())
    packages.pin = Package{pins[0], "=" + major.text()};
}

Packages packages_of_major(Catalog& catalog, const PackageNeed& need, std::optional<unsigned> major) {
  Packages packages{major, {}, {}, {}};
  if (const auto name = package_for(need.subject.part->pypi, major, own_range(need)))
    packages.wheel = Package{
        *name, (need.range & (need.file_names.empty() ? Range() : wheel_bound(need, *name, major))).text()};
  add_conda(catalog, need, packages);
  return packages;
}

}  // namespace

Majors majors_of_files(const Part& part) {
  Majors known = Majors::none();
  for (const Named& file : part.files) known = known | file.cuda;
  return known;
}

Majors majors_of_packages(Catalog& catalog, Subject subject) {
  Majors majors = Majors::none();
  for (const unsigned major : catalog.rules().known_majors(majors_of_files(*subject.part))) {
    if (const Packages own = packages_of_major(catalog, {subject}, major); own.wheel || own.conda)
      majors = majors | Majors::only(major);
  }
  return majors;
}

Packages packages_for(Catalog& catalog, const PackageNeed& need, const std::vector<Majors>& preferences) {
  return packages_of_major(catalog, need, major_for(catalog, need, preferences));
}

std::optional<std::string> wheel_directory(const Installations& installations, const Part& part,
                                           std::optional<unsigned> major) {
  std::vector<Named> directories = part.directories({"wheel"});
  for (Named& directory : directories) {
    for (std::string path = "/" + directory.name; path != "/" && !directory.cuda.single();
         path = parent_of(path))
      directory.cuda = directory.cuda & installations.cuda_from_path(path).majors;
  }
  return name_for(directories, major);
}

}  // namespace nvfind
