// What an installation's own records say: its CUDA version, and the versions of its packages.
#pragma once

#include "read/packages/package_records.hpp"

namespace nvfind {

/// The installation that a directory belongs to.
struct Origin {
  std::string root;  ///< A toolkit, an environment, or one wheel's directory.
  std::string site;  ///< For a wheel, the site directory that it lies in.
  Majors cuda;       ///< What the catalog says of the directory.
};

struct PackageInfo {
  Version version;
  Majors cuda;
};

class Installations {
 public:
  Installations(Files& files, Catalog& catalog) : files_(files), catalog_(catalog) {}

  /// `searched_root` is where the search came in, if it did.
  Origin origin(Subject subject, const std::string& directory, const std::string& searched_root);
  CudaVersion cuda_of(const std::string& root);
  [[nodiscard]] CudaVersion cuda_from_path(const std::string& root) const;
  /// Of the subject's packages, only those for one of `majors` count. If several do, it is the one that
  /// wrote `file`.
  PackageInfo package(Subject subject, const Origin& origin, Majors majors, const std::string& file);
  /// None unless `root` is a conda environment.
  std::vector<PackageRecord> conda_packages(const std::string& root, const std::string& package);

  bool is_conda(const std::string& root);
  bool is_shared(const std::string& root);

 private:
  Origin origin_in_system(const Part& part, const std::string& directory, const std::string& searched_root);
  CudaVersion read_cuda(const std::string& root);
  Version conda_version(const std::string& root, const std::string& package);
  Version manifest_version(const std::string& root, const std::string& key);
  PackageInfo wheel_package(const Part& part, const std::string& directory, Majors majors,
                            const std::string& file);

  Files& files_;
  Catalog& catalog_;
  std::map<std::string, CudaVersion> cuda_;
  std::map<std::string, std::map<std::string, std::string>> manifests_;
};

/// The value of `#define MACRO number`, or of the macro that it stands for, in the first part of a header.
std::optional<unsigned> macro_value(const std::string& header, const std::string& macro);

/// As much of a header as is read for its macros.
constexpr std::size_t header_prefix = 65536;

}  // namespace nvfind
