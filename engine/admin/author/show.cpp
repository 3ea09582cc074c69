#include "admin/author/render.hpp"
#include "read/catalog/catalog.hpp"

namespace nvfind {

CatalogText show_entry(const std::string& name, const Options& options) {
  Catalog catalog(find_layers(options), Platform::host());
  const auto id = identify(name + ".yaml");
  const Document type = id ? id->type : Document::entry;
  const std::string own_name = id ? id->name : name;
  CatalogProblems problems;
  const Merged merged = catalog.merge(type, own_name, problems);
  if (!problems.empty()) throw BadCatalog(problems);
  if (!merged.node && !merged.disabled) catalog.throw_unknown(name);

  // Without `extends`, the text is a whole file that can be saved and edited.
  auto node = std::make_shared<Node>(merged.node ? *merged.node : Node{Node::Type::map, {}, {}, {}});
  std::erase_if(node->fields, [](const Field& field) { return field.key == "extends"; });
  if (merged.disabled)
    node->fields.push_back(
        {"disabled", {}, std::make_shared<Node>(Node{Node::Type::scalar, {}, "true", {}})});
  CatalogText text = render(merged.name, merged.files, node, type);
  text.warnings = catalog.layers().warnings;
  if (type == Document::entry) catalog.read_entry(own_name, problems);
  for (const CatalogProblem& problem : problems) {
    text.warnings.push_back(as_warning(cause_of(problem), step::validate_catalog()));
  }
  return text;
}

}  // namespace nvfind
