#include "admin/author/draft_text.hpp"

#include "admin/author/render.hpp"
#include "read/catalog/yaml.hpp"
#include "read/validate/doubts.hpp"

namespace nvfind::draft {

NodePtr scalar(std::string text) {
  return std::make_shared<Node>(Node{Node::Type::scalar, {}, std::move(text), {}});
}
NodePtr map(Fields fields) {
  return std::make_shared<Node>(Node{Node::Type::map, {}, {}, std::move(fields)});
}
NodePtr list(Fields items) {
  return std::make_shared<Node>(Node{Node::Type::list, {}, {}, std::move(items)});
}

NodePtr list_of_texts(const Strings& texts) {
  Fields items;
  items.reserve(texts.size());
  for (const auto& text : texts) items.push_back({{}, {}, scalar(text)});
  return list(std::move(items));
}

void put(Fields& fields, std::string_view key, const NodePtr& value) {
  if (value->type == Node::Type::scalar || !value->fields.empty())
    fields.push_back({std::string(key), {}, value});
}

std::string as_pattern(std::string directory) {
  std::ranges::replace_if(
      directory, [](char c) { return has(std::string_view("$*<,"), c) || is_control(c); }, '?');
  return directory;
}

CatalogText text_of(const std::string& name, Document type, const std::string& comment, Fields fields,
                    const Strings& sources) {
  fields.insert(fields.begin(), {"format", {}, scalar(cat(catalog_format))});
  const std::string yaml = comment + write_yaml(*map(std::move(fields)));
  // Read back, so that what is printed is known to be a sound file.
  CatalogProblems problems;
  const NodePtr node =
      read_document(std::make_shared<SourceFile>(SourceFile{name + ".yaml", yaml}), type, problems);
  if (!problems.empty()) throw BadCatalog(problems);
  CatalogText text = render(name, sources, node, type);
  text.yaml = yaml;
  if (type == Document::rules) warn_of_values_to_fill(*node, {}, text.warnings);
  return text;
}

}  // namespace nvfind::draft
