#pragma once

#include <set>

#include "read/binary/library.hpp"
#include "read/system/files.hpp"

namespace nvfind {

struct Collected {
  std::string path;
  LibraryInfo info;
};

/// Gathers the ELF and PE files that a user names, and those under named directories, each once.
class BinaryCollector {
 public:
  explicit BinaryCollector(Files& files) : files_(files) {}

  /// Throws `usage` for a file that is no sound binary.
  void add_given(const std::string& given);

  void add_directory(const std::string& directory);
  /// One that is damaged is a warning.
  void add_if_binary(const std::string& path);

  /// That of most of the files: wheels carry launchers for other platforms.
  [[nodiscard]] Platform commonest_platform() const;
  /// Drops the files of other platforms, each with a warning.
  void keep_only(Platform platform);

  std::vector<Collected> binaries;
  std::vector<Warning> warnings;
  std::size_t offered = 0;  ///< How often a binary was met, even if it was known.

 private:
  Cause add_file(const std::string& path);

  Files& files_;
  std::set<std::string> seen_;
};

}  // namespace nvfind
