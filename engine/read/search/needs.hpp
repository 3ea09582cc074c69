// What the packages behind a query say that they need of the catalog's files.
#pragma once

#include "read/search/context.hpp"

namespace nvfind {

struct StatedNeed {
  const StatedPackage* owner = nullptr;
  Package package;  ///< As the owner names it.
  Range range;
  Majors cuda;
  bool is_optional = false;
  /// An optional need binds only where the package that it names is installed, and meets it.
  bool binds = true;

  /// "acme 2.1 needs other>=3".
  [[nodiscard]] Cause why() const;
};

/// The site directory that a file of a Python package lies in; empty if it lies in none.
std::string site_of(Files& files, const std::string& path);
/// The conda environment that a file lies in; empty if it lies in none.
std::string conda_of(Context& context, const std::string& path);

const PackageHome& wheels_in(Context& context, const std::string& site);
const PackageHome& conda_packages_in(Context& context, const std::string& root);

/// Those of the site directory and the conda environment that a file lies in.
std::vector<const PackageHome*> homes_of(Context& context, const std::string& path);
/// Those of the active environments.
std::vector<const PackageHome*> active_homes(Context& context);

/// What any of a home's packages needs of the subject.
std::vector<StatedNeed> needs_in(Context& context, const PackageHome& home, Subject subject);

/// Whether one of these files is the package's.
bool owns_any(Context& context, const StatedPackage& package, const Strings& paths);

/// Of the packages that have one of these files.
std::vector<StatedNeed> needs_of_owners(Context& context, const Strings& paths, Subject subject);

/// Of the active environments' packages, but for NVIDIA's own, whose binaries tell better.
std::vector<StatedNeed> needs_of_environment(Context& context, Subject subject);

}  // namespace nvfind
