#include "decide/plan/damage.hpp"

#include <unordered_set>

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "decide/fixes/installers.hpp"
#include "read/search/sites.hpp"

namespace nvfind {
namespace {

/// People remove optional companions on purpose, to save room.
bool is_essential(const Part& part, const std::string& path) {
  const auto is_it = [&](const std::string& pattern) {
    return strip_tail(path, pattern, part.letter_case).has_value();
  };
  return std::ranges::any_of(part.files, is_it, &Named::name) ||
         std::ranges::any_of(part.companions,
                             [&](const Companion& each) { return !each.optional && is_it(each.file); });
}

/// They are named after the entry, or as conda's are. Only libraries count, since a program's name is too
/// plain to tell it from a package's other files.
std::vector<PackageRecord> system_packages(Session& session, Subject subject) {
  Context& context = session.context;
  const std::string& directory = context.catalog.rules().dpkg_metadata;
  if (directory.empty() || subject.part->kind != Kind::library) return {};
  Strings words = {lower(subject.entry->name.substr(0, subject.entry->name.find('_')))};
  for (const Named& package : subject.part->conda) {
    if (package.name.find(words[0]) == std::string::npos) words.push_back(package.name);
  }
  return session.context.seen.package_records.dpkg_records(words, context.files.enter(directory));
}

}  // namespace

std::vector<InstalledPackage> packages_of(Session& session, Subject subject, const std::vector<Look>& looks) {
  const Part& part = *subject.part;
  // A pin rules out the places that a package would be put back in.
  const auto is_in_source = [](const Look& look) { return look.step == Step::source; };
  if (part.driver || std::ranges::none_of(looks, is_in_source)) return {};
  Files& files = session.context.files;
  std::vector<PackageRecord> records;
  for (const auto& site : all_sites(session.context)) append(records, wheel_records(files, part, site));
  std::unordered_set<std::string_view> roots;
  for (const Look& look : looks) {
    if (part.conda.empty() || look.place.empty() || !roots.insert(files.info(look.place).real).second)
      continue;
    for (const Named& package : part.conda)
      append(records, session.context.installations.conda_packages(look.place, package.name));
  }
  append(records, system_packages(session, subject));
  std::vector<InstalledPackage> packages;
  for (const PackageRecord& record : records) {
    std::vector<RecordedFile> listed;
    std::ranges::copy_if(session.context.seen.package_records.files_of(record), std::back_inserter(listed),
                         [&](const RecordedFile& file) { return is_essential(part, file.path); });
    packages.push_back({record, std::move(listed)});
  }
  return packages;
}

Strings lost_files(Files& files, const InstalledPackage& package) {
  Strings names;
  for (const RecordedFile& file : package.files) {
    if (!files.exists(file.path)) add_once(names, name_of(file.path));
  }
  return names;
}

Warning incomplete_package(Context& context, const PackageRecord& record, const Strings& lost) {
  return as_warning(
      cause<Why::package_incomplete>(record.name, record.version, record.base, join_some(lost, 3)),
      Installer::of_package(context, record).restore(record));
}

Fix how_to_restore(Context& context, const std::vector<InstalledPackage>& packages, const std::string& path) {
  const auto is_it = [&](const RecordedFile& file) {
    return context.files.real(file.path) == context.files.real(path);
  };
  for (const auto& [record, listed] : packages) {
    if (std::ranges::any_of(listed, is_it)) return Installer::of_package(context, record).restore(record);
  }
  return {};
}

}  // namespace nvfind
