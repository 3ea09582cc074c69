#include "decide/check/owners.hpp"

#include "base/path.hpp"
#include "decide/check/system_info.hpp"
#include "read/packages/json_lists.hpp"
#include "read/search/needs.hpp"

namespace nvfind {
namespace {

/// NAME-VERSION-BUILD.json.
std::string build_of(const PackageRecord& record) {
  const std::size_t start = record.path.rfind('-') + 1;
  return record.path.substr(start, record.path.rfind('.') - start);
}

/// A field of the package's paragraph in dpkg's status file.
std::string dpkg_field(const std::string& status, const std::string& package, const std::string& field) {
  const auto start = status.find(cat("\nPackage: ", package, "\n"));
  if (start == std::string::npos) return {};
  for (const auto& line :
       split(std::string_view(status).substr(start, status.find("\n\n", start) - start), "\n")) {
    if (line.starts_with(field + ": ")) return line.substr(field.size() + 2);
  }
  return {};
}

}  // namespace

std::optional<PackageRecord> FileOwners::among(const std::string& directory, Packaging packaging,
                                               const std::string& path) {
  const auto [home, is_new] = listed_.try_emplace(directory);
  for (const PackageRecord& each :
       is_new ? all_records(context_.files, directory, packaging) : std::vector<PackageRecord>()) {
    const auto record = std::make_shared<PackageRecord>(each);
    for (RecordedFile& file : recorded_files(context_.files, each))
      home->second.emplace(std::move(file.path), record);
  }
  const auto owner = home->second.find(path);
  return owner == home->second.end() ? std::nullopt : std::optional(*owner->second);
}

/// Any directory may be a site directory, and a wheel's record need not list its files.
std::optional<PackageRecord> FileOwners::of_wheel(const std::string& path, Subject subject) {
  Files& files = context_.files;
  for (std::string site = parent_of(path); site != parent_of(site) && site != files.root();
       site = parent_of(site)) {
    if (auto record = among(site, Packaging::wheel, path)) return record;
    for (const PackageRecord& record : all_records(files, site, Packaging::wheel)) {
      if (!files.exists(join_path(record.path, "RECORD")) &&
          listed_binaries(files, record).contains(below(path, site)))
        return record;
    }
  }
  if (subject.entry == nullptr) return std::nullopt;
  const std::string site = context_.installations.origin(subject, parent_of(path), {}).site;
  const auto own = site.empty() ? std::vector<PackageRecord>() : wheel_records(files, *subject.part, site);
  return own.size() == 1 ? std::optional(own[0]) : std::nullopt;
}

/// dpkg has thousands of lists, so only those that are named after the entry or its packages are read.
std::optional<OwningPackage> FileOwners::of_system(const std::string& path, Subject subject) {
  Files& files = context_.files;
  const std::string& lists = context_.catalog.rules().dpkg_metadata;
  if (lists.empty()) return std::nullopt;
  Strings words = {lower(stem_of(name_of(path))), lower(context_.catalog.rules().driver_entry),
                   context_.catalog.gpu_rules().kernel_driver};
  if (subject.entry != nullptr) {
    words.push_back(lower(subject.entry->name.substr(0, subject.entry->name.find('_'))));
    for (const Named& package : subject.part->conda) words.push_back(package.name);
  }
  std::erase(words, "");
  RecordReader& reader = context_.seen.package_records;
  const auto is_it = [&](const RecordedFile& file) {
    return name_view(file.path) == name_view(path) && files.real(file.path) == path;
  };
  for (const PackageRecord& record : reader.dpkg_records(words, files.enter(lists))) {
    if (std::ranges::none_of(reader.files_of(record), is_it)) continue;
    if (!dpkg_status_)
      dpkg_status_ =
          "\n" + files.read(files.descend(files.enter(lists), "../status"), largest_record).value_or("");
    const std::string name = record.name.substr(0, record.name.find(':'));
    const std::string version = dpkg_field(dpkg_status_.value_or(""), name, "Version");
    const std::string system = os_release(files, "ID");
    return OwningPackage{"deb", name, version.empty() ? std::nullopt : std::optional(version),
                         package_url("deb/" + (system.empty() ? "debian" : system), name, version)};
  }
  return std::nullopt;
}

std::optional<PackageRecord> FileOwners::of_conda(const std::string& path) {
  const std::string root = conda_of(context_, path);
  if (root.empty()) return std::nullopt;
  return among(context_.files.descend(root, context_.catalog.rules().conda_metadata), Packaging::conda, path);
}

std::vector<std::pair<std::string, std::string>> FileOwners::licences_of(const std::string& path,
                                                                         Subject subject) {
  Files& files = context_.files;
  std::vector<std::pair<std::string, std::string>> found;
  const auto add_from = [&](const std::string& package, const std::string& directory, bool takes_all) {
    Strings names = files.list(directory).names;
    std::ranges::sort(names);
    for (const auto& name : names) {
      const auto starts_it = [&](const char* start) { return lower(name).starts_with(start); };
      if (files.is_file(join_path(directory, name)) &&
          (takes_all ||
           std::ranges::any_of(std::array{"licen", "copying", "copyright", "eula", "notice"}, starts_it)))
        found.emplace_back(package, join_path(directory, name));
    }
  };
  if (const auto conda = of_conda(path)) {
    // conda keeps them in its cache of packages, and not in the environment.
    const std::string cached =
        json_text(files.read(conda->path, largest_record).value_or(""), "extracted_package_dir");
    if (!cached.empty()) add_from(conda->name, files.descend(files.try_enter(cached), "info/licenses"), true);
  } else if (const auto wheel = of_wheel(path, subject)) {
    add_from(wheel->name, wheel->path, false);
    add_from(wheel->name, join_path(wheel->path, "licenses"), true);
  } else if (const auto deb = of_system(path, subject)) {
    add_from(deb->name, files.enter("/usr/share/doc/" + deb->name), false);
  } else if (subject.entry != nullptr) {
    const std::string root = context_.installations.origin(subject, parent_of(path), {}).root;
    if (!context_.installations.is_shared(root)) add_from(name_of(root), root, false);
  }
  return found;
}

std::optional<OwningPackage> FileOwners::of(const std::string& path, Subject subject) {
  // conda's own Python packages have a wheel's record as well.
  if (const auto record = of_conda(path))
    return OwningPackage{
        "conda", record->name, record->version,
        cat(package_url("conda", record->name, record->version), "?build=", build_of(*record))};
  if (const auto record = of_wheel(path, subject))
    return OwningPackage{"pypi", record->name, record->version,
                         package_url("pypi", record->name, record->version)};
  return of_system(path, subject);
}

}  // namespace nvfind
