// Which package a file came in.
#pragma once

#include <nvfind/inventory.hpp>

#include "read/search/context.hpp"

namespace nvfind {

class FileOwners {
 public:
  explicit FileOwners(Context& context) : context_(context) {}

  /// For a real path. `subject` has no entry if the file is not the catalog's.
  std::optional<OwningPackage> of(const std::string& path, Subject subject);

  /// The files that say under which licence the package of this file is: each after the name of that package.
  std::vector<std::pair<std::string, std::string>> licences_of(const std::string& path, Subject subject);

 private:
  std::optional<PackageRecord> of_conda(const std::string& path);
  std::optional<PackageRecord> among(const std::string& directory, Packaging packaging,
                                     const std::string& path);
  std::optional<PackageRecord> of_wheel(const std::string& path, Subject subject);
  std::optional<OwningPackage> of_system(const std::string& path, Subject subject);

  Context& context_;
  /// By the directory of the records, and then by path.
  std::map<std::string, std::unordered_map<std::string, std::shared_ptr<PackageRecord>>> listed_;
  std::optional<std::string> dpkg_status_;
};

}  // namespace nvfind
