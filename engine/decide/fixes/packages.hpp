// What to install for a need. Every fix and `scan` ask here.
#pragma once

#include "read/packages/installations.hpp"

namespace nvfind {

struct PackageNeed {
  Subject subject;
  Majors majors{};  ///< Those that would do.
  Range range{};
  Strings
      file_names{};  ///< The library's or a companion's, then any others of its entry that are needed too.
  bool pins_major = false;  ///< Even if the wheel's name has the major, as a package's requirements do.
};

struct Packages {
  std::optional<unsigned> major;
  std::optional<Package> wheel;
  std::optional<Package> conda;
  std::optional<Package> pin;  ///< What keeps conda to the major.
};

/// If several majors would do, each preference that leaves some narrows them, and the newest is taken. With
/// no preferences the major stays open.
Packages packages_for(Catalog& catalog, const PackageNeed& need, const std::vector<Majors>& preferences);

/// The majors that the catalog has a package of the subject for.
Majors majors_of_packages(Catalog& catalog, Subject subject);

/// Where the subject's wheel for a major puts it, under a site directory.
std::optional<std::string> wheel_directory(const Installations& installations, const Part& part,
                                           std::optional<unsigned> major);

/// The majors that the catalog has a file of the subject for.
Majors majors_of_files(const Part& part);

}  // namespace nvfind
