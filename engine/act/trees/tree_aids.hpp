// What a toolkit's tree needs beside its links, for tools that would otherwise pass it by.
#pragma once

#include <nvfind/toolkit.hpp>

#include "act/trees/own_directory.hpp"
#include "decide/check/compilers.hpp"

namespace nvfind {

class TreeAids {
 public:
  TreeAids(Session& session, const TreeRules& rules)
      : context_(session.context), rules_(rules), misses_(compiler_misses(session)) {}

  /// For each file of the set, with its path in the tree.
  void note(const File& file, const std::string& path);

  /// False if an installed toolkit could not serve as it is.
  [[nodiscard]] bool can_do_without_files() const;
  void add_files(DirectoryContents& contents, const Toolkit& toolkit) const;
  /// `libraries` is their directory.
  void add_variables(Toolkit& toolkit, const std::string& libraries) const;

 private:
  Context& context_;
  const TreeRules& rules_;
  std::vector<CompilerMiss> misses_;
  std::map<std::string, std::string> paths_;  ///< By request.
  bool has_compiler_ = false;
  bool has_systems_compiler_ = false;
};

}  // namespace nvfind
