// Where a lookup would look in a tree, if a user pointed it there.
#pragma once

#include "decide/plan/session.hpp"

namespace nvfind {

class TreeSearch {
 public:
  TreeSearch(Context& context, Strings tops) : context_(context), tops_(std::move(tops)) {}

  /// Whether a lookup visits the directory, with a top as its prefix or its sysroot, or with a conda
  /// environment or a site directory around it as the active one.
  bool looks_in(Subject subject, const std::string& directory);

 private:
  bool looks_under_sysroot(Subject subject, const std::string& top, const std::string& directory);

  Context& context_;
  Strings tops_;
};

}  // namespace nvfind
