// Which installer manages an environment, and how it is told what to do.
#pragma once

#include "read/search/needs.hpp"

namespace nvfind {

class Installer {
 public:
  explicit Installer(std::string tool) : tool_(std::move(tool)) {}
  static Installer of_site(Context& context, const std::string& site);
  /// For the directory of a conda environment's records.
  static Installer of_conda(Context& context, const std::string& records);
  static Installer of_package(Context& context, const PackageRecord& record);

  [[nodiscard]] FixStep install(std::vector<Package> packages, const std::string& mode = {}) const;
  /// Writes the files of just this package again.
  [[nodiscard]] FixStep restore(const PackageRecord& record) const;
  /// Of two wheels that share files, keeps one. Removing the other takes those files with it.
  [[nodiscard]] Fix keep_only(const PackageRecord& kept, const PackageRecord& other) const;

  /// The site directory or the conda environment that it installs into; empty if that is not known.
  [[nodiscard]] const std::string& home() const { return home_; }
  [[nodiscard]] std::optional<PackageRecord> installed(Files& files, const std::string& name) const;

 private:
  std::string tool_;
  std::string home_;
  std::string records_;
  std::string named_;  ///< What the command must name, since the environment is not the active one.
};

/// The environment that a site directory belongs to; empty if its path does not tell.
std::string prefix_of_site(Files& files, const std::string& site);

/// How an environment got its packages, so that further ones can come the same way.
struct Habits {
  Installer wheels{"pip"};
  Installer conda{"conda"};
  bool takes_wheels = false;  ///< It has wheels for CUDA, or is a virtual environment.
  bool takes_conda = false;
  Majors cuda{};
};

/// Of the environments of this call.
Habits habits_of(Context& context);
/// Of the environment that a file lies in, if it lies in one.
std::optional<Habits> habits_around(Context& context, const std::string& path);

/// Installs the package as its owner names it. Empty if the records say that it is there.
Fix to_meet(Context& context, const StatedNeed& need);

}  // namespace nvfind
