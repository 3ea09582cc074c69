// All the packages of one site directory or conda environment, with what they say that they need.
#pragma once

#include <unordered_set>

#include "read/packages/package_records.hpp"
#include "read/packages/requirements.hpp"

namespace nvfind {

struct StatedPackage {
  PackageRecord record;
  std::vector<PackageRequirement> requirements;  ///< With those of the extras that it asks of others.

  /// "acme 2.1".
  [[nodiscard]] std::string label() const { return cat(record.name, " ", record.version); }
};

class PackageHome {
 public:
  /// `directory` holds the records.
  PackageHome(Files& files, const std::string& directory, Packaging packaging, Platform platform);
  PackageHome(const PackageHome&) = delete;
  PackageHome& operator=(const PackageHome&) = delete;
  ~PackageHome() = default;

  [[nodiscard]] const std::vector<StatedPackage>& packages() const { return packages_; }
  /// Null if it is not installed.
  [[nodiscard]] const StatedPackage* find(const std::string& name) const;

  using Mention = std::pair<const StatedPackage*, const PackageRequirement*>;
  /// The requirements whose names start so.
  [[nodiscard]] std::vector<Mention> requiring(const std::string& start) const;

 private:
  void add_asked_extras(StatedPackage& package) const;

  std::vector<StatedPackage> packages_;
  std::multimap<std::string, Mention> by_requirement_;
};

/// The records in such a directory, by name. Only the directory is read.
std::vector<PackageRecord> all_records(Files& files, const std::string& directory, Packaging packaging);

/// Whether a file of this name may be a library or a program.
bool may_be_binary(std::string_view name);

/// Whether a wheel's record lists this path, which starts at its site directory.
bool wheel_lists(Files& files, const PackageRecord& record, const std::string& path);

/// The paths in a record that may be those of binaries, from its base.
std::unordered_set<std::string> listed_binaries(Files& files, const PackageRecord& record);

}  // namespace nvfind
