// The records that pip, uv, conda and dpkg keep of the packages that they have installed.
#pragma once

#include "read/catalog/catalog.hpp"
#include "read/system/files.hpp"

namespace nvfind {

constexpr std::size_t largest_record = std::size_t{16} << 20U;
constexpr std::string_view wheel_record_suffix = ".dist-info";

enum class Packaging { wheel, conda, deb };

/// What the name of a record tells.
struct PackageRecord {
  Packaging packaging = Packaging::wheel;
  std::string
      path;  ///< A wheel's NAME-VERSION.dist-info, conda's NAME-VERSION-BUILD.json, or dpkg's NAME.list.
  std::string base;  ///< The directory that its paths start at.
  std::string name;  ///< As its installer takes it.
  std::string version{};
  Majors cuda{};
};

struct RecordedFile {
  std::string path;
  std::optional<std::uint64_t> size{};
  std::string hash{};
};

/// The records of a part's wheels in a site directory, by name. Only the directory is read.
std::vector<PackageRecord> wheel_records(Files& files, const Part& part, const std::string& site);

/// The same for a conda package, in an environment's directory of records; its own comes first.
std::vector<PackageRecord> conda_records(Files& files, const std::string& package,
                                         const std::string& directory);

/// Opens the record. Nothing if that is gone or malformed.
std::vector<RecordedFile> recorded_files(Files& files, const PackageRecord& record);

/// Remembers what it has read, since `list` and `doctor` ask about every entry.
class RecordReader {
 public:
  explicit RecordReader(Files& files) : files_(files) {}

  /// The records of the system's packages whose names have one of these words in them.
  std::vector<PackageRecord> dpkg_records(const Strings& words, const std::string& directory);
  const std::vector<RecordedFile>& files_of(const PackageRecord& record);

 private:
  Files& files_;
  std::map<std::string, std::string> dpkg_names_;  // By directory: each package's name, between slashes.
  std::map<std::string, std::vector<RecordedFile>> listed_;  // By record.
};

/// Whether the record has a file of this one's name and size, as the package that wrote it last has.
bool has_written(Files& files, const PackageRecord& record, const std::string& path);

struct PackagesMajor {
  Majors cuda;
  std::string package;
};

/// The CUDA major that packages were built for. The first pattern that one of their NAME-VERSION matches
/// decides.
PackagesMajor major_of_packages(const Strings& records, const Strings& patterns);

/// NAME-VERSION for each package in a site directory, the newest first.
Strings package_names(Files& files, const std::string& site);

/// "pkg:pypi/acme@2.1". `type` may end in a namespace, and `version` may be empty.
std::string package_url(const std::string& type, const std::string& name, const std::string& version);

}  // namespace nvfind
