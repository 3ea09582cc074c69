#include "read/catalog/shape.hpp"

namespace nvfind {
namespace {

constexpr std::size_t longest_quoted = 60;

std::string in_quotes(std::string_view text) {
  return cat("'", text.substr(0, longest_quoted), text.size() > longest_quoted ? "...'" : "'");
}

std::string what_is(const Node& node) {
  if (node.type == Node::Type::scalar) return in_quotes(node.text);
  if (node.type == Node::Type::null) return "nothing";
  return node.type == Node::Type::list ? "a list" : "a map";
}

Strings key_names(const Shape& shape) {
  Strings names;
  for (const Key& key : shape.keys) names.emplace_back(key.name);
  return names;
}

std::string keys_here(const Shape& shape) {
  return shape.keys.empty() ? "" : "; the keys here are " + join(key_names(shape), ", ");
}

/// For a key that is indented too little.
std::string keys_above(const Shape& shape, const std::string& name) {
  Strings parents;
  for (const Key& key : shape.keys) {
    if (has(key_names(*key.shape), name)) parents.emplace_back(key.name);
  }
  return parents.empty() ? "" : "; it may stand under " + join(parents, ", ");
}

NodePtr wrap(Node::Type type, std::string_view key, const NodePtr& value) {
  return std::make_shared<Node>(Node{type, value->mark, {}, {{std::string(key), value->mark, value}}});
}

class Normalizer {
 public:
  explicit Normalizer(CatalogProblems& problems)
      : problems_(problems), limit_(problems.size() + most_problems) {}

  NodePtr visit(const NodePtr& node, const Shape& shape) {
    if (problems_.size() >= limit_) return nullptr;
    switch (shape.form) {
      case Shape::Form::text:
      case Shape::Form::flag:
        return accept_scalar(*node, shape) ? node : nullptr;
      case Shape::Form::list:
        return list(node->type == Node::Type::list ? node : wrap(Node::Type::list, {}, node), shape);
      default:
        if (node->type == Node::Type::map) return map(*node, shape);
        if (*node && !shape.shorthand.empty())
          return map(*wrap(Node::Type::map, shape.shorthand, node), shape);
        mismatch(*node, shape, keys_here(shape));
        return nullptr;
    }
  }

 private:
  void mismatch(const Node& node, const Shape& shape, const std::string& hint) {
    problems_.push_back(
        problem_at(node.mark, cat("expected ", shape.expected, ", found ", what_is(node), hint)));
  }

  bool accept_scalar(const Node& node, const Shape& shape) {
    bool good = node.type == Node::Type::scalar;
    if (shape.form == Shape::Form::flag) good = good && (node.is_true() || node.is_false());
    if (!shape.choices.empty()) good = good && has(shape.choices, node.text);
    if (shape.accepts != nullptr) good = good && shape.accepts(node.text);
    if (good) return true;
    const Strings choices(shape.choices.begin(), shape.choices.end());
    mismatch(node, shape, choices.empty() ? "" : cat("; the choices are ", join(choices, ", ")));
    return false;
  }

  NodePtr list(const NodePtr& node, const Shape& shape) {
    auto out = std::make_shared<Node>(Node{Node::Type::list, node->mark, {}, {}});
    for (const Field& item : node->fields) {
      if (auto value = visit(item.value, *shape.item))
        out->fields.push_back({{}, item.mark, std::move(value)});
    }
    return out;
  }

  NodePtr map(const Node& node, const Shape& shape) {
    auto out = std::make_shared<Node>(Node{Node::Type::map, node.mark, {}, {}});
    for (const Field& field : node.fields) {
      if (problems_.size() >= limit_) break;
      const Shape* inner = shape_of(field, shape);
      // A key with no value is what is left when all of a list's items are commented out.
      if (inner == nullptr || !*field.value) continue;
      if (auto value = visit(field.value, *inner))
        out->fields.push_back({field.key, field.mark, std::move(value)});
    }
    for (const Key& key : shape.keys) {
      if (key.required && !node[key.name])
        problems_.push_back(problem_at(node.mark, cat("missing key '", key.name, "'")));
    }
    const bool whole =
        std::ranges::all_of(shape.keys, [&](const Key& key) { return !key.required || (*out)[key.name]; });
    return whole ? out : nullptr;
  }

  const Shape* shape_of(const Field& field, const Shape& shape) {
    if (shape.form == Shape::Form::table) {
      return accept_scalar({Node::Type::scalar, field.mark, field.key, {}}, *shape.key_shape) ? shape.item
                                                                                              : nullptr;
    }
    const auto key = std::ranges::find(shape.keys, field.key, &Key::name);
    if (key != shape.keys.end()) return key->shape;
    std::string hint = did_you_mean(field.key, key_names(shape));
    if (hint.empty()) hint = keys_above(shape, field.key) + keys_here(shape);
    problems_.push_back(problem_at(field.mark, cat("unknown key ", in_quotes(field.key), hint)));
    return nullptr;
  }

  CatalogProblems& problems_;
  std::size_t limit_;
};

}  // namespace

NodePtr normalize(const NodePtr& node, const Shape& shape, CatalogProblems& problems) {
  return Normalizer(problems).visit(node, shape);
}

NodePtr shorten(const NodePtr& node, const Shape& shape) {
  auto out = std::make_shared<Node>(*node);
  if (shape.form == Shape::Form::flag) out->text = node->is_true() ? "true" : "false";
  for (Field& field : out->fields) {
    const auto key = std::ranges::find(shape.keys, field.key, &Key::name);
    field.value = shorten(field.value, key != shape.keys.end() ? *key->shape : *shape.item);
  }
  const bool only_shorthand =
      out->fields.size() == 1 && !shape.shorthand.empty() && out->fields[0].key == shape.shorthand;
  return only_shorthand ? out->fields[0].value : out;
}
}  // namespace nvfind
