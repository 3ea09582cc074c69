// The fixes for clashes and misses.
#pragma once

#include "decide/fixes/packages.hpp"
#include "decide/plan/session.hpp"

namespace nvfind {

class Advice {
 public:
  /// If the file `user` lies in an environment, packages go there, and not into the active one.
  explicit Advice(Session& session, const std::string& user = {});

  /// What to do about a clash.
  [[nodiscard]] Fix for_clash(const solve::Clash& clash, const CudaVersion& asked) const;

  /// The ways to get a subject that is not there.
  [[nodiscard]] Fix to_install(const PackageNeed& need) const;
  /// The same for one that is there, and too old.
  [[nodiscard]] Fix to_upgrade(const PackageNeed& need) const;

  /// One step for them all.
  [[nodiscard]] Fix to_install_all(const std::vector<Subject>& subjects, Majors majors) const;

  /// As `to_install`, and then the way to name a copy that the search does not reach.
  [[nodiscard]] Fix to_install_or_name(const PackageNeed& need) const;

  /// How to replace `file`, and its `followers` with it, by those in `range`, so that they go with `kept`.
  [[nodiscard]] Fix to_match(const Candidate& file, const Candidate& kept, const Range& range,
                             const std::vector<Subject>& followers) const;

  /// Where a library will be once this step is taken, and then the wheels that it requires. Empty if that is
  /// not known.
  [[nodiscard]] Strings directories_after(const FixStep& install, Subject subject) const;

 private:
  enum class Fitting { same_cuda, same_or_newer };

  [[nodiscard]] Packages packages(PackageNeed need) const;
  [[nodiscard]] Fix replace(const Candidate& file, const CudaVersion& wanted, Fitting fitting) const;
  [[nodiscard]] Fix to_get_driver(const Part& part) const;
  [[nodiscard]] Fix installs(const PackageNeed& need) const;
  [[nodiscard]] FixStep by_conda(const PackageNeed& need, const Packages& own) const;
  [[nodiscard]] FixStep by_wheels(const PackageNeed& need, const Packages& own) const;
  [[nodiscard]] FixStep beyond_installed(const Installer& installer, const PackageNeed& need,
                                         Package package) const;
  [[nodiscard]] const Candidate* found_for(Subject subject, std::optional<unsigned> major) const;

  Session& session_;
  Context& context_ = session_.context;
  Habits habits_;
  Version driver_;
  std::vector<Majors> preferred_;
};

inline constexpr const char* newer_driver =
    "upgrade the driver, or install a build that is made for this one";
inline constexpr const char* how_to_get_driver =
    "install the NVIDIA driver; in a container, start it with GPU access";

}  // namespace nvfind
