// Which installer manages an environment, and how it is told what to do.
#pragma once

#include "read/packages/installations.hpp"

namespace nvfind {

class Installer {
 public:
  enum class Tool { pip, uv, conda, mamba, micromamba, pixi, apt };

  explicit Installer(Tool tool) : tool_(tool) {}
  static Installer of_site(Files& files, const std::string& site);
  /// For the directory of a conda environment's records.
  static Installer of_conda(Files& files, const std::string& records);
  static Installer of_package(Files& files, const PackageRecord& record);

  [[nodiscard]] bool takes_wheels() const { return tool_ == Tool::pip || tool_ == Tool::uv; }
  /// `words` are quoted already.
  [[nodiscard]] std::string install(const std::string& words) const;
  /// The same, even if the installer's records say that they are there.
  [[nodiscard]] std::string force(const std::string& words) const;
  /// Writes the files of just this package again.
  [[nodiscard]] std::string restore(const PackageRecord& record) const;
  /// Of two wheels that share files, keeps one. Removing the other takes those files with it.
  [[nodiscard]] std::string keep_only(const PackageRecord& kept, const PackageRecord& other) const;

 private:
  Tool tool_;
};

/// How the environments of this call got their packages, so that further ones can come the same way.
struct Habits {
  Installer wheels{Installer::Tool::pip};
  Installer conda{Installer::Tool::conda};
  bool takes_wheels = false;  ///< It has wheels for CUDA, or is a virtual environment.
  bool takes_conda = false;
  Majors cuda{};
};

Habits habits_of(Context& context, Installations& installations);

}  // namespace nvfind
