// All that lies under some directories, for the commands that hold a catalog against real files.
#pragma once

#include "read/search/collector.hpp"
#include "read/search/context.hpp"

namespace nvfind {

class TreeContents {
 public:
  /// Links to directories are not followed. Without `target`, the platform is that of most of the binaries.
  TreeContents(const Strings& directories, const std::string& target);

  /// The paths of files, and of links to files, whose last parts match the pattern; each directory's in
  /// order.
  [[nodiscard]] Strings ending_in(const std::string& pattern) const;
  /// Every path that leads to this file.
  [[nodiscard]] const Strings& paths_of(const std::string& real) const { return by_real_.at(real); }

  Platform platform;
  Strings paths;
  /// The platform's binaries, each once, by the path of the file itself where that is in the tree.
  std::vector<Collected> binaries;
  std::vector<Warning> warnings;

 private:
  void walk(Files& files, const std::string& directory);

  std::multimap<std::string, std::size_t> by_name_;
  std::map<std::string, Strings> by_real_;
};

/// Whether the search, given the right root, would look for this part in the directory.
bool is_searched(const Part& part, const std::string& directory);

/// Whether the binary is one that could be in the catalog: a library with a library's name, or a program.
std::optional<Kind> kind_of_binary(const Collected& binary);

}  // namespace nvfind
