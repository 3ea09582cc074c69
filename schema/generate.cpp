// Writes the JSON Schemas of the catalog's files from the shapes that the engine reads them with.
// usage: write_schemas DIRECTORY
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>

#include "read/catalog/format.hpp"

namespace nvfind {
namespace {

using Json = nlohmann::ordered_json;

Json any_of(Json alternatives) { return {{"anyOf", std::move(alternatives)}}; }
Json type(const Json& name) { return {{"type", name}}; }

/// A map that has `key`, with a value.
Json having(std::string_view key, const Json& value = {{"not", type("null")}}) {
  return {{"required", {key}}, {"properties", {{key, value}}}};
}

/// YAML gives a scalar a type; the engine takes its text.
Json flag_is(bool value) {
  return any_of({{{"const", value}},
                 {{"type", "string"},
                  {"pattern", value ? "^([Tt]rue|TRUE|[Yy]es|YES|[Oo]n|ON)$"
                                    : "^([Ff]alse|FALSE|[Nn]o|NO|[Oo]ff|OFF)$"}}});
}

Json scalar_schema(const Shape& shape) {
  if (shape.form == Shape::Form::flag) return any_of({flag_is(true), flag_is(false)});
  if (!shape.choices.empty()) return {{"enum", shape.choices}};
  if (shape.accepts == nullptr || shape.accepts("1.5")) {
    Json schema = type({"string", "number", "boolean"});
    if (!shape.regex.empty()) schema["pattern"] = shape.regex;
    return schema;
  }
  Json schema = {
      {"type", {"string", "integer"}}, {"pattern", shape.regex}, {"minimum", shape.accepts("0") ? 0 : 1}};
  if (!shape.accepts("64")) schema["maximum"] = 63;
  return schema;
}

class SchemaWriter {
 public:
  Json document(Document document, const std::string& title) {
    Json schema = {{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", title}};
    schema.update(map_schema(shape_of(document)));
    schema["properties"]["format"]["anyOf"] = {
        {{"enum", {catalog_format, std::to_string(catalog_format), nullptr}}}};
    if (document == Document::entry) schema.update(whole_entry_rule());
    schema["definitions"] = definitions_;
    return schema;
  }

 private:
  /// A file that neither extends nor disables an entry must have a kind, and each kind its files' names.
  static Json whole_entry_rule() {
    Json kinds = Json::array();
    Json sections = Json::object();
    for (const Kind kind : all_kinds) {
      kinds.push_back(having(to_string(kind)));
      const Shape& section =
          *std::ranges::find(shape_of(Document::entry).keys, to_string(kind), &Key::name)->shape;
      const Shape* names = std::ranges::find(section.keys, section.shorthand, &Key::name)->shape;
      Json ways = Json::array();
      for (const Key& key : section.keys) {
        if (key.shape == names) ways.push_back(having(key.name, {{"not", type("null")}, {"minItems", 1}}));
      }
      sections[to_string(kind)] = {{"minItems", 1}, {"anyOf", ways}};
    }
    // Release lines give a library its names.
    const Json has_lines = having("releases", {{"not", type("null")}, {"minItems", 1}});
    kinds.push_back(has_lines);
    const Json named_library = {{"properties", {{"library", sections["library"]}}}};
    sections.erase("library");
    return {
        {"if", any_of({having("extends", flag_is(true)), having("disabled", flag_is(true))})},
        {"else", {{"anyOf", kinds}, {"properties", sections}, {"if", has_lines}, {"else", named_library}}}};
  }

  Json reference(const Shape& shape) {
    if (shape.name.empty()) return schema_of(shape);
    const std::string name(shape.name);
    if (!definitions_.contains(name)) {
      Json schema = schema_of(shape);
      definitions_[name] = std::move(schema);
    }
    return {{"$ref", "#/definitions/" + name}};
  }

  Json map_schema(const Shape& shape) {
    Json schema = type("object");
    if (shape.form == Shape::Form::table) {
      schema["propertyNames"] = reference(*shape.key_shape);
      schema["additionalProperties"] = any_of({reference(*shape.item), type("null")});
      return schema;
    }
    for (const Key& key : shape.keys) {
      Json values = Json::array({reference(*key.shape)});
      if (!key.required) values.push_back(type("null"));
      schema["properties"][key.name] = {{"description", key.description}, {"anyOf", values}};
      if (key.required) schema["required"].push_back(key.name);
    }
    schema["additionalProperties"] = false;
    return schema;
  }

  Json schema_of(const Shape& shape) {
    if (shape.form == Shape::Form::text || shape.form == Shape::Form::flag) return scalar_schema(shape);
    if (shape.form == Shape::Form::list)
      return any_of({{{"type", "array"}, {"items", reference(*shape.item)}}, reference(*shape.item)});
    if (shape.shorthand.empty()) return map_schema(shape);
    const Shape& short_form = *std::ranges::find(shape.keys, shape.shorthand, &Key::name)->shape;
    return any_of(
        {map_schema(shape), {{"not", type("object")}, {"allOf", Json::array({reference(short_form)})}}});
  }

  Json definitions_ = Json::object();
};

int write_all(const std::string& directory) {
  const std::vector<std::tuple<Document, std::string, std::string>> schemas = {
      {Document::entry, "entry", "An nvfind catalog entry: NAME.yaml"},
      {Document::order, "order", "nvfind's search order: search/order.yaml"},
      {Document::rules, "rules", "nvfind's rules for trees, versions and the driver: search/rules.yaml"},
      {Document::source, "source", "An nvfind search source: search/sources/NAME.yaml"},
      {Document::layout, "layout", "An nvfind layout: search/layouts/NAME.yaml"}};
  for (const auto& [document, name, title] : schemas) {
    std::ofstream file(cat(directory, "/", name, ".schema.json"));
    if (!(file << SchemaWriter().document(document, title).dump(1) << '\n').flush()) return 1;
  }
  return 0;
}

}  // namespace
}  // namespace nvfind

int main(int argc, char** argv) {
  try {
    return argc == 2 ? nvfind::write_all(argv[1]) : 2;
  } catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
  }
}
