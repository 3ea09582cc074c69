// What to install for a need. Every fix and `scan` ask here.
#pragma once

#include "read/catalog/types.hpp"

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
};

/// If several majors would do, each preference that leaves some narrows them, and the newest is taken. With
/// no preferences the major stays open.
Packages packages_for(const SearchRules& rules, const PackageNeed& need,
                      const std::vector<Majors>& preferences);

/// The majors that the catalog has a file of the subject for.
Majors majors_of_files(const Part& part);

}  // namespace nvfind
