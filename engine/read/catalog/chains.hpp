#pragma once

#include <functional>

#include "read/catalog/types.hpp"

namespace nvfind {

/// Finds cycles, and chains that are too long, among declared dependencies.
class ChainCheck {
 public:
  /// `follow` gives the entry that a dependency names, or null to stop there.
  explicit ChainCheck(std::function<const Entry*(const Dependency&)> follow) : follow_(std::move(follow)) {}

  void check(const Entry& entry) { measure(entry); }
  [[nodiscard]] const CatalogProblems& problems() const { return problems_; }

 private:
  std::size_t measure(const Entry& entry);

  std::function<const Entry*(const Dependency&)> follow_;
  Strings chain_;
  std::map<const Entry*, std::size_t> lengths_;
  CatalogProblems problems_;
};

}  // namespace nvfind
