#include "admin/author/render.hpp"

#include <nlohmann/json.hpp>

#include "read/catalog/yaml.hpp"

namespace nvfind {
namespace {

nlohmann::ordered_json json_of(const Node& node) {
  if (node.type == Node::Type::scalar) return node.text;
  auto json =
      node.type == Node::Type::map ? nlohmann::ordered_json::object() : nlohmann::ordered_json::array();
  for (const Field& field : node.fields)
    (json.is_object() ? json[field.key] : json.emplace_back()) = json_of(*field.value);
  return json;
}

}  // namespace

CatalogText render(std::string name, Strings sources, const NodePtr& node, Document type) {
  return {std::move(name),
          std::move(sources),
          write_yaml(*shorten(node, shape_of(type))),
          json_of(*node).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace),
          {}};
}

}  // namespace nvfind
