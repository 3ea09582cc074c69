// Normalized trees to plain structs.
#pragma once

#include <vector>

#include "base/platform.hpp"
#include "read/catalog/programs.hpp"

namespace nvfind {

/// What can still be wrong once a file has its shape goes to `problems`.
struct Decoder {
  Platform platform;
  CatalogProblems& problems;
  Majors known = Majors::none();  ///< Those that `13+` may stand for.
  Platform machine = platform;    ///< What programs run on.

  [[nodiscard]] SearchRules rules(const Node& node) const;
  [[nodiscard]] TreeRules tree(const Node& node, const Placeholders& placeholders) const;
  [[nodiscard]] ProgramRules programs(const Node& node, const Placeholders& placeholders) const;
  [[nodiscard]] CompilerNeed compiler_need(const Node& node, const Placeholders& placeholders) const;
  [[nodiscard]] Source source(const std::string& name, const Node& node,
                              const Placeholders& placeholders) const;
  /// `layouts` are the entry's own and then the default one.
  [[nodiscard]] Entry entry(const std::string& name, const Node& node, const std::vector<NodePtr>& layouts,
                            Placeholders placeholders) const;
};

}  // namespace nvfind
