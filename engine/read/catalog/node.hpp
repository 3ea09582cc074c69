// A YAML document as a tree that knows where each part came from.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <nvfind/catalog_problem.hpp>
#include <nvfind/error.hpp>

#include "base/causes.hpp"

namespace nvfind {

struct SourceFile {
  std::string path;
  std::string text;
};

struct Mark {
  std::shared_ptr<const SourceFile> file;
  int line = 1;
  int column = 1;
};

/// What a draft has in place of a value that files cannot tell.
constexpr std::string_view to_fill = "TODO";

struct Node;
using NodePtr = std::shared_ptr<const Node>;

/// A list's items have no key.
struct Field {
  std::string key;
  Mark mark;
  NodePtr value;
};

struct Node {
  enum class Type { null, scalar, list, map };

  Type type = Type::null;
  Mark mark;
  std::string text;
  std::vector<Field> fields;

  /// The value of a key; a null node if there is none.
  const Node& operator[](std::string_view key) const;
  explicit operator bool() const { return type != Type::null; }

  [[nodiscard]] bool is_true() const { return is_word({"true", "yes", "on"}); }
  [[nodiscard]] bool is_false() const { return is_word({"false", "no", "off"}); }
  [[nodiscard]] bool is_word(std::initializer_list<std::string_view> words) const {
    return has(words, lower(text));
  }
  /// The texts of a list's items.
  [[nodiscard]] Strings texts() const;
};

using CatalogProblems = std::vector<CatalogProblem>;

CatalogProblem problem_at(const Mark& mark, std::string message);

/// With its line and a caret as hints.
Cause cause_of(const CatalogProblem& problem);

/// No more than this many are looked for in one file.
constexpr std::size_t most_problems = 200;

/// A `bad-catalog` error whose message has the first of its problems.
class BadCatalog : public Error {
 public:
  explicit BadCatalog(CatalogProblems problems);
  [[nodiscard]] const CatalogProblems& problems() const { return *problems_; }

 private:
  std::shared_ptr<const CatalogProblems> problems_;
};

/// `upper` laid over `lower`: maps merge by key, upper's lists go first, and its scalars replace.
NodePtr extend(const NodePtr& lower, const NodePtr& upper);

}  // namespace nvfind
