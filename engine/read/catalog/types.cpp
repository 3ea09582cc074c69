#include "read/catalog/types.hpp"

#include <set>

#include "base/wildcard.hpp"

namespace nvfind {
namespace {

bool ends_in_any(const std::string& directory, const Strings& tails) {
  return std::ranges::any_of(
      tails, [&](const std::string& tail) { return strip_tail(directory, tail, Case::exact).has_value(); });
}

}  // namespace

std::optional<std::string> name_for(const std::vector<Named>& names, std::optional<unsigned> major) {
  for (const Named& each : names) {
    if (major && each.cuda.meets(Majors::only(*major))) return replace_all(each.name, "<major>", cat(*major));
    if (!major && !each.cuda.known() && !has_wildcards(each.name)) return each.name;
  }
  return std::nullopt;
}

std::optional<std::string> package_for(const std::vector<PackageName>& names, std::optional<unsigned> major,
                                       const Range& range) {
  std::vector<Named> fitting;
  for (const PackageName& each : names) {
    if (major.value_or(each.since) >= each.since && each.versions.meets(range))
      fitting.push_back({each.name, each.cuda});
  }
  return name_for(fitting, major);
}

std::vector<Named> Part::directories(const Strings& trees) const {
  std::vector<Named> all;
  std::set<std::string> seen;
  all.reserve(dirs.size() * 4);
  for (const TreeDirs& level : dirs) {
    for (const auto& tree : trees) {
      const auto listed = level.find(tree);
      if (listed == level.end()) continue;
      for (const Named& directory : listed->second) {
        const bool is_short = all.size() < 32;
        // A set costs more than a short search.
        if (!is_short && seen.empty())
          std::ranges::transform(all, std::inserter(seen, seen.end()), &Named::name);
        if (is_short ? std::ranges::find(all, directory.name, &Named::name) == all.end()
                     : seen.insert(directory.name).second)
          all.push_back(directory);
      }
    }
  }
  return all;
}

const Named* Part::declared(const std::string& file_name) const {
  const auto found = std::ranges::find_if(
      files, [&](const Named& file) { return matches(file.name, file_name, letter_case); });
  return found == files.end() ? nullptr : &*found;
}

bool Part::has_companion(const std::string& file_name) const {
  return std::ranges::any_of(
      companions, [&](const Companion& each) { return matches(each.file, file_name, letter_case); });
}

Majors Part::majors_of(const std::string& file_name) const {
  const Named* name = declared(file_name);
  return name != nullptr ? name->cuda : Majors();
}

Strings Part::file_names() const {
  Strings names;
  names.reserve(files.size());
  for (const Named& file : files) names.push_back(file.name);
  return names;
}

const Part* Entry::part(Kind kind) const {
  const auto found = std::ranges::find(parts, kind, &Part::kind);
  return found == parts.end() ? nullptr : &*found;
}

std::string Subject::request() const {
  return part == entry->parts.data() ? entry->name : cat(to_string(part->kind), ":", entry->name);
}

std::optional<Subject> library_of(const Entry* entry) {
  const Part* part = entry != nullptr ? entry->part(Kind::library) : nullptr;
  return part != nullptr && part->available ? std::optional(Subject{entry, part}) : std::nullopt;
}

std::optional<Subject> library_named(const Entry* entry, const std::string& file_name) {
  const auto library = library_of(entry);
  return library && library->part->declared(file_name) != nullptr ? library : std::nullopt;
}

bool Source::serves(const Part& part) const { return kinds.empty() || has(kinds, part.kind); }

std::vector<unsigned> SearchRules::known_majors(Majors among) const {
  std::vector<unsigned> known;
  for (Majors rest = majors & among; rest != Majors::none(); rest = rest & ~Majors::only(known[0]))
    known.insert(known.begin(), rest.oldest());
  return known;
}

bool SearchRules::is_beyond(Majors others) const {
  return others.known() && others != Majors::none() && majors != Majors::none() &&
         !majors.meets(Majors::from(others.oldest()));
}

unsigned SearchRules::driver_for(Majors among) const {
  unsigned driver = 0;
  for (const auto& [major, minimum] : minimum_driver) {
    if (among.known() && major <= among.oldest() && minimum != 0) driver = minimum;
  }
  return driver;
}

bool SearchRules::is_stub_directory(const std::string& directory) const {
  return ends_in_any(directory, stub_dirs);
}

bool SearchRules::is_compat_directory(const std::string& directory) const {
  return ends_in_any(directory, compat_dirs);
}

}  // namespace nvfind
