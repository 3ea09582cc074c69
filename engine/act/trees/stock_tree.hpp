// Where a set's files go in the shape of a stock toolkit.
#pragma once

#include <nvfind/packaging.hpp>

#include "decide/plan/session.hpp"

namespace nvfind {

class StockTree {
 public:
  explicit StockTree(Session& session) : session_(session), rules_(session.context.catalog.tree_rules()) {}

  /// Returns its path in the tree; for headers, the include directory's.
  std::string add(const File& file);
  /// The driver's link-time stub, if this machine has one.
  void add_stub(Subject driver);

  /// Links to the real files, or else copies of them.
  std::vector<BundledFile> finish(bool copy);

  [[nodiscard]] const TreeRules& rules() const { return rules_; }
  /// As a stock toolkit names it, which for the libraries' directory may be the link.
  [[nodiscard]] std::string stock_name(const std::string& path) const;

 private:
  struct Item {
    std::string source;
    std::string sibling{};  ///< It is a link to this name in its own directory.
  };
  struct Include {
    Subject subject;
    std::string source;
    std::string folder;
  };

  void put(const std::string& path, const std::string& source);
  void put_library(const std::string& folder, const std::string& name, const std::string& source);
  void put_headers(const Include& include, bool only_its_own);
  const Entry* owner_of(const std::string& header);
  bool is_shared(const std::string& directory);
  void list_copies(const std::string& path, const std::string& source, Strings above,
                   std::vector<BundledFile>& all);

  Session& session_;
  Files& files_ = session_.context.files;
  TreeRules rules_;
  std::map<std::string, Item> items_;
  std::vector<Include> includes_;
  std::vector<std::pair<std::string, const Entry*>> header_patterns_;  ///< The most particular first.
  std::map<std::string, const Entry*> owners_;
};

/// The files that the catalog ships with a library or a program, from its real directory.
Strings files_beside(Files& files, const Part& part, const std::string& path);

}  // namespace nvfind
