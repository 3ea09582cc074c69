// The fixes for clashes and misses. They follow from what the search has found, and read nothing.
#pragma once

#include "decide/fixes/packages.hpp"
#include "decide/plan/session.hpp"

namespace nvfind {

class Advice {
 public:
  /// Takes what it needs of the machine now.
  explicit Advice(Session& session);

  /// What to do about a clash.
  [[nodiscard]] Fix for_clash(const solve::Clash& clash, const CudaVersion& asked) const;

  /// The ways to get a subject that is not there.
  [[nodiscard]] Fix to_install(const PackageNeed& need) const;
  /// The same for one that is there, and too old.
  [[nodiscard]] Fix to_upgrade(const PackageNeed& need) const;

  /// One step for them all, which keeps to the major.
  [[nodiscard]] Fix to_install_all(const std::vector<Subject>& subjects, Majors majors) const;

  /// As `to_install`, and then the way to name a copy that the search does not reach.
  [[nodiscard]] Fix to_install_or_name(const PackageNeed& need) const;

  /// How to replace `file`, and its `followers` with it, by those in `range`, so that they go with `kept`.
  [[nodiscard]] Fix to_match(const Candidate& file, const Candidate& kept, const Range& range,
                             const std::vector<Subject>& followers) const;

 private:
  enum class Fitting { same_cuda, same_or_newer };

  [[nodiscard]] Packages packages(const PackageNeed& need) const {
    return packages_for(rules_, need, preferred_);
  }
  [[nodiscard]] Fix replace(const Candidate& file, const CudaVersion& wanted, Fitting fitting) const;
  [[nodiscard]] Fix to_get_driver(const Part& part) const;
  [[nodiscard]] Fix installs(PackageNeed need) const;

  const SearchRules& rules_;
  Caller caller_;
  std::vector<Majors> preferred_;
  Habits habits_;
  Version driver_;
  std::optional<std::string> capabilities_;
};

inline constexpr const char* newer_driver =
    "upgrade the driver, or install a build that is made for this one";
inline constexpr const char* how_to_get_driver =
    "install the NVIDIA driver; in a container, start it with GPU access";

}  // namespace nvfind
