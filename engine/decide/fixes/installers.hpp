// Which installer manages an environment, and how it is told what to do.
#pragma once

#include "read/search/needs.hpp"

namespace nvfind {

class Installer {
 public:
  explicit Installer(std::string tool) : tool_(std::move(tool)) {}
  static Installer of_site(Files& files, const std::string& site);
  /// For the directory of a conda environment's records.
  static Installer of_conda(Files& files, const std::string& records);
  static Installer of_package(Files& files, const PackageRecord& record);

  [[nodiscard]] FixStep install(std::vector<Package> packages, const std::string& mode = {}) const;
  /// Writes the files of just this package again.
  [[nodiscard]] FixStep restore(const PackageRecord& record) const;
  /// Of two wheels that share files, keeps one. Removing the other takes those files with it.
  [[nodiscard]] Fix keep_only(const PackageRecord& kept, const PackageRecord& other) const;

 private:
  std::string tool_;
};

/// How the environments of this call got their packages, so that further ones can come the same way.
struct Habits {
  Installer wheels{"pip"};
  Installer conda{"conda"};
  bool takes_wheels = false;  ///< It has wheels for CUDA, or is a virtual environment.
  bool takes_conda = false;
  Majors cuda{};
};

Habits habits_of(Context& context);

/// Installs the package as its owner names it. Empty if the records say that it is there.
Fix to_meet(Context& context, const StatedNeed& need);

}  // namespace nvfind
