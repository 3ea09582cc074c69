#include <yaml-cpp/emitter.h>

#include "read/catalog/yaml.hpp"
#include "read/catalog/yaml_lifetime.hpp"

namespace nvfind {
namespace {

std::size_t flow_width(const Node& node) {
  std::size_t width = node.text.size();
  for (const Field& field : node.fields) width += field.key.size() + flow_width(*field.value) + 4;
  return width;
}

/// Entries and their kinds are always blocks, as people write them.
void emit(YAML::Emitter& out, const Node& node, int depth) {
  constexpr std::size_t widest_flow = 80;
  if (node.type == Node::Type::scalar) {
    out << node.text;
    return;
  }
  const bool is_map = node.type == Node::Type::map;
  if (flow_width(node) <= widest_flow && (!is_map || depth > 1)) out << YAML::Flow;
  out << (is_map ? YAML::BeginMap : YAML::BeginSeq);
  for (const Field& field : node.fields) {
    if (is_map) out << YAML::Key << field.key << YAML::Value;
    emit(out, *field.value, depth + 1);
  }
  out << (is_map ? YAML::EndMap : YAML::EndSeq);
}

}  // namespace

std::string write_yaml(const Node& node) {
  const YamlUse use;
  YAML::Emitter out;
  emit(out, node, 0);
  return cat(out.c_str(), "\n");
}

}  // namespace nvfind
