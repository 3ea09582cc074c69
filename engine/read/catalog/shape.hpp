// What a catalog file may hold, as data. One description serves to check a file, to bring its short forms to
// one spelling, and to write the JSON Schemas.
#pragma once

#include <string_view>
#include <vector>

#include "read/catalog/node.hpp"

namespace nvfind {

struct Shape;

struct Key {
  std::string_view name;
  const Shape* shape;
  std::string_view description;
  bool required = false;
};

struct Shape {
  enum class Form {
    text,
    flag,
    list,    ///< A single item stands for a list of one.
    record,  ///< A map with the declared `keys`.
    table,   ///< A map whose keys are `key_shape` and whose values are `item`.
  };

  Form form = Form::text;
  std::string_view name;      ///< Names a definition in the schema.
  std::string_view expected;  ///< Completes "expected ...".

  std::vector<std::string_view> choices;
  bool (*accepts)(std::string_view) = nullptr;
  std::string_view regex;  ///< `accepts` for the schema; a test holds the two to one verdict.

  const Shape* item = nullptr;
  const Shape* key_shape = nullptr;
  std::vector<Key> keys;
  std::string_view shorthand;  ///< A value that is not a map stands for this key of the record.
};

/// `node` in its longest spelling, without the parts that are wrong or have no value.
NodePtr normalize(const NodePtr& node, const Shape& shape, CatalogProblems& problems);

/// The reverse, for people: a record that has only its shorthand key becomes that key's value.
NodePtr shorten(const NodePtr& node, const Shape& shape);

}  // namespace nvfind
