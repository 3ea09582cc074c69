// A stand-in for pip and conda, whose packages have the files that the catalog says they have.
#pragma once

#include <yaml-cpp/yaml.h>

#include <nvfind/fix.hpp>

#include "read/catalog/catalog.hpp"

namespace nvfind::test {

class StandInInstaller {
 public:
  /// A library that it writes has all the symbols that the layout's `files` import from it.
  StandInInstaller(Platform target, const YAML::Node& files);

  /// It has only the catalog's packages.
  bool knows(const std::vector<Package>& packages);
  /// Into a site directory, or into a conda environment. As the real ones, it leaves alone what its records
  /// say is there, unless `mode` says otherwise. Throws if no version of a package is in its range.
  void install(const std::string& home, bool is_conda, const std::vector<Package>& packages,
               const std::string& mode);
  /// The paths of the package's record and files; empty if it is not installed.
  static Strings paths_of(const std::string& home, bool is_conda, const std::string& name);

 private:
  struct Content {
    std::vector<Subject> subjects;
    unsigned major = 0;
    std::string version{};
  };

  Content content_of(const Package& package, bool is_conda, unsigned conda_major);
  std::vector<Subject> subjects_in(const std::string& package, bool is_conda, unsigned major);
  void add_needs(const Content& content, std::vector<Package>& wanted);
  void write(const std::string& home, bool is_conda, const std::string& name, const Content& content);
  Strings write_files(const std::string& home, bool is_conda, Subject subject, const Content& content);

  Platform target_;
  Catalog catalog_;
  std::map<std::string, Strings> imported_;
};

}  // namespace nvfind::test
