#include "read/search/needs.hpp"

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "read/search/sites.hpp"

namespace nvfind {
namespace {

const PackageHome& home_at(Context& context, const std::string& directory, Packaging packaging) {
  return context.seen.homes
      .try_emplace(context.files.real(directory), context.files, context.files.real(directory), packaging,
                   context.target.platform)
      .first->second;
}

/// For conda, the CUDA major has a package of its own.
Majors majors_of_conda_package(const SearchRules& rules, const StatedPackage& package) {
  Majors majors;
  for (const PackageRequirement& each : package.requirements) {
    if (!has(rules.conda_packages, each.name)) continue;
    Majors allowed = Majors::none();
    for (unsigned major = 1; major < Majors::limit; ++major) {
      if (each.range.holds({Version::whole(cat(major)), true}) != Verdict::no)
        allowed = allowed | Majors::only(major);
    }
    if (allowed.single()) majors = allowed;
  }
  return majors;
}

bool is_in_catalog(Catalog& catalog, const PackageRecord& record) {
  return catalog.subject_of_package(record.name).has_value();
}

}  // namespace

Cause StatedNeed::why() const {
  return cause<Why::package_needs>(owner->label(), package.name + package.range);
}

std::string site_of(Files& files, const std::string& path) {
  std::string above_packages;
  for (std::string folder = parent_of(path); folder != parent_of(folder) && folder != files.root();
       folder = parent_of(folder)) {
    if (lower(name_of(folder)).ends_with("-packages")) return folder;
    if (files.exists(join_path(folder, "__init__.py"))) above_packages = parent_of(folder);
  }
  return above_packages;
}

std::string conda_of(Context& context, const std::string& path) {
  for (std::string folder = parent_of(context.files.real(path));
       folder != parent_of(folder) && folder != context.files.root(); folder = parent_of(folder)) {
    if (context.installations.is_conda(folder)) return folder;
  }
  return {};
}

const PackageHome& wheels_in(Context& context, const std::string& site) {
  return home_at(context, site, Packaging::wheel);
}

const PackageHome& conda_packages_in(Context& context, const std::string& root) {
  return home_at(context, context.files.descend(root, context.catalog.rules().conda_metadata),
                 Packaging::conda);
}

std::vector<const PackageHome*> homes_of(Context& context, const std::string& path) {
  const auto [known, is_new] = context.seen.homes_by_file.try_emplace(path);
  if (!is_new) return known->second;
  if (const std::string site = site_of(context.files, path); !site.empty())
    known->second.push_back(&wheels_in(context, site));
  if (const std::string root = conda_of(context, path); !root.empty())
    known->second.push_back(&conda_packages_in(context, root));
  return known->second;
}

std::vector<const PackageHome*> active_homes(Context& context) {
  std::vector<const PackageHome*> homes;
  for (const auto& site : active_sites(context)) add_once(homes, &wheels_in(context, site));
  if (const std::string root = active_conda(context); !root.empty())
    homes.push_back(&conda_packages_in(context, root));
  return homes;
}

std::vector<StatedNeed> needs_in(Context& context, const PackageHome& home, Subject subject) {
  std::vector<StatedNeed> needs;
  if (home.packages().empty() || subject.part->driver) return needs;
  const bool is_conda = home.packages()[0].record.packaging == Packaging::conda;
  for (const Named& named : is_conda ? subject.part->conda : subject.part->pypi) {
    const std::string pattern = replace_all(lower(named.name), "_", "-");
    for (const auto& [owner, requirement] : home.requiring(pattern.substr(0, pattern.find('<')))) {
      std::string major;
      if (!matches(pattern, requirement->name, Case::exact, &major)) continue;
      StatedNeed need{owner,
                      {requirement->name, requirement->range.text()},
                      requirement->range,
                      is_conda ? majors_of_conda_package(context.catalog.rules(), *owner)
                               : named.cuda & CudaVersion::from(Version::leading(major)).majors,
                      requirement->is_optional};
      if (const StatedPackage* installed = home.find(requirement->name); need.is_optional)
        need.binds = installed != nullptr &&
                     need.range.holds({Version::leading(installed->record.version)}) != Verdict::no;
      needs.push_back(std::move(need));
    }
  }
  return needs;
}

bool owns_any(Context& context, const StatedPackage& package, const Strings& paths) {
  Files& files = context.files;
  const auto [known, is_new] = context.seen.package_binaries.try_emplace(&package);
  if (is_new) known->second = listed_binaries(files, package.record);
  const auto& listed = known->second;
  const auto is_listed = [&](const std::string& path) {
    return is_inside(path, package.record.base) && listed.contains(below(path, package.record.base));
  };
  return std::ranges::any_of(paths, [&](const std::string& path) {
    return is_listed(files.real(path)) || is_listed(join_path(files.real(parent_of(path)), name_of(path)));
  });
}

std::vector<StatedNeed> needs_of_owners(Context& context, const Strings& paths, Subject subject) {
  std::vector<const PackageHome*> homes;
  for (const auto& path : subject.part->driver ? Strings() : paths) {
    for (const PackageHome* home : homes_of(context, path)) add_once(homes, home);
  }
  std::vector<StatedNeed> needs;
  for (const PackageHome* home : homes) append(needs, needs_in(context, *home, subject));
  std::erase_if(needs, [&](const StatedNeed& need) { return !owns_any(context, *need.owner, paths); });
  return needs;
}

std::vector<StatedNeed> needs_of_environment(Context& context, Subject subject) {
  std::vector<StatedNeed> needs;
  for (const PackageHome* home : active_homes(context)) append(needs, needs_in(context, *home, subject));
  std::erase_if(needs, [&](const StatedNeed& need) {
    return !need.binds || is_in_catalog(context.catalog, need.owner->record);
  });
  return needs;
}

}  // namespace nvfind
