// Merging the layers, and remembering what has been read.
#include "read/catalog/catalog.hpp"

#include <numeric>
#include <ranges>

#include <nvfind/error.hpp>

#include "read/catalog/decode.hpp"
#include "read/catalog/placing.hpp"
#include "read/catalog/ready_tree.hpp"

namespace nvfind {
namespace {

using Lock = std::scoped_lock<std::recursive_mutex>;

/// The cached value for `name`, read first if need be. A failure is not cached.
template <class T, class Read>
const T* remembered(std::map<std::string, std::optional<T>>& cache, const std::string& name, Read read) {
  auto known = cache.find(lower(name));
  if (known == cache.end()) {
    CatalogProblems problems;
    std::optional<T> value = read(problems);
    if (!problems.empty()) throw BadCatalog(problems);
    known = cache.emplace(lower(name), std::move(value)).first;
  }
  const std::optional<T>& value = known->second;
  return value ? &*value : nullptr;
}

}  // namespace

Merged Catalog::merge(Document type, const std::string& name, CatalogProblems& problems) const {
  Merged merged;
  std::vector<NodePtr> nodes;
  for (const Layer& layer : std::views::reverse(layers_.stack)) {
    const Strings paths = layer.paths(type, name);
    if (paths.empty() || has(merged.files, paths[0])) continue;
    if (paths.size() > 1) {
      problems.push_back(
          {paths[1], 1, 1, cat("two files for '", name, "': this one and ", paths[0], "; remove one"), {}});
    }
    merged.files.push_back(paths[0]);
    merged.name = document_name(paths[0]);
    const auto file = layer.read(paths[0], problems);
    const NodePtr node = file ? open_document(file, type, problems) : nullptr;
    if (!node) return merged;
    // A higher file can bring a disabled document back by saying `disabled: false`.
    const bool decided =
        std::ranges::any_of(nodes, [](const NodePtr& upper) { return bool{(*upper)["disabled"]}; });
    merged.disabled = (*node)["disabled"].is_true() && !decided;
    if (merged.disabled) return merged;
    nodes.push_back(node);
    if (!(*node)["extends"].is_true() && !(*node)["disabled"].is_true()) {
      merged.node = std::accumulate(nodes.rbegin() + 1, nodes.rend(), node, extend);
      return merged;
    }
  }
  if (!nodes.empty()) {
    const Node& key = (*nodes.back())["extends"];
    const bool is_search_file = type == Document::entry && identify(cat("search/", name, ".yaml"));
    problems.push_back(
        problem_at(key ? key.mark : nodes.back()->mark,
                   cat("no lower layer has '", name, "' to extend; ",
                       is_search_file ? "this file belongs in search/" : "check the file's name")));
  }
  return merged;
}

bool Catalog::has_file(Document type, const std::string& name) const {
  return std::ranges::any_of(layers_.stack,
                             [&](const Layer& layer) { return !layer.paths(type, name).empty(); });
}

bool Catalog::has_entry_up_to(LayerRole role, const std::string& name) const {
  return std::ranges::any_of(layers_.stack, [&](const Layer& layer) {
    return layer.role() <= role && !layer.paths(Document::entry, name).empty();
  });
}

Strings Catalog::names_of(Document type) const {
  std::map<std::string, std::string> by_lower_case;
  for (const Layer& layer : layers_.stack) {
    for (const DocumentId& id : layer.documents()) {
      if (id.type == type) by_lower_case.emplace(lower(id.name), id.name);
    }
  }
  Strings names;
  names.reserve(by_lower_case.size());
  for (const auto& [key, name] : by_lower_case) names.push_back(name);
  return names;
}

const Strings& Catalog::names() const {
  const Lock lock(mutex_);
  if (!names_) names_ = names_of(Document::entry);
  return *names_;
}

NodePtr Catalog::require(Document type, const std::string& name) {
  const Lock lock(mutex_);
  NodePtr& node = nodes_[{type, lower(name)}];
  if (node) return node;
  CatalogProblems problems;
  const Merged merged = merge(type, name, problems);
  if (!merged.node && problems.empty()) {
    problems.push_back({layers_.stack.at(0).directory(),
                        1,
                        1,
                        cat("the search file ", name, ".yaml is missing; reinstall nvfind"),
                        {}});
  }
  if (!problems.empty()) throw BadCatalog(problems);
  node = merged.node;
  return node;
}

/// What only Windows needs may be in NAME.windows, so that a lookup for Linux does not parse it.
NodePtr Catalog::require_for_platform(Document type, const std::string& name) {
  const std::string own = name + ".windows";
  if (!platform_.is_windows() || !has_file(type, own)) return require(type, name);
  return extend(require(type, own), require(type, name));
}

std::optional<Entry> Catalog::read_entry(const std::string& name, CatalogProblems& problems) {
  const std::size_t known_problems = problems.size();
  const Merged merged = merge(Document::entry, name, problems);
  if (!merged.node) return std::nullopt;
  // What is missing because a faulty part was dropped is no further fault.
  CatalogProblems consequences;
  return decode_entry(merged.name, *merged.node, problems.size() > known_problems ? consequences : problems);
}

Entry Catalog::decode_entry(const std::string& name, const Node& node, CatalogProblems& problems) {
  const Lock lock(mutex_);
  std::vector<NodePtr> layouts;
  if (const Node& layout = node["layout"];
      layout &&
      (nodes_.contains({Document::layout, lower(layout.text)}) || has_file(Document::layout, layout.text))) {
    layouts.push_back(require_for_platform(Document::layout, layout.text));
  } else if (layout) {
    Strings known = names_of(Document::layout);
    std::erase_if(known, [](const std::string& other) { return other.ends_with(".windows"); });
    problems.push_back(problem_at(
        layout.mark, cat("unknown layout '", layout.text, "'; the layouts are ", join(known, ", "))));
  }
  layouts.push_back(require_for_platform(Document::layout, "default"));
  return Decoder{platform_, problems, rules().majors, machine_}.entry(name, node, layouts,
                                                                      rules().placeholders);
}

std::optional<Source> Catalog::read_source(const std::string& name, CatalogProblems& problems) {
  const Merged merged = merge(Document::source, name, problems);
  if (!merged.node) return std::nullopt;
  return Decoder{platform_, problems, rules().majors}.source(merged.name, *merged.node, rules().placeholders);
}

const Entry* Catalog::find(const std::string& name) {
  const Lock lock(mutex_);
  if (const auto known = entries_.find(lower(name)); known != entries_.end()) {
    const std::optional<Entry>& entry = known->second;
    return entry ? &*entry : nullptr;
  }
  if (!has_file(Document::entry, name)) return nullptr;
  return remembered(entries_, name, [&](CatalogProblems& problems) { return read_entry(name, problems); });
}

const Entry* Catalog::find_if_sound(const std::string& name) {
  try {
    return find(name);
  } catch (const BadCatalog&) {
    return nullptr;
  }
}

const std::vector<SourceName>& Catalog::order(bool for_driver) {
  const Lock lock(mutex_);
  if (orders_.empty()) {
    const NodePtr node = require(Document::order, "order");
    Orders orders;
    for (const Field& item : (*node)["sources"].fields)
      orders.sources.push_back({item.value->text, item.mark});
    for (const Field& item : (*node)["drivers"].fields)
      orders.drivers.push_back({item.value->text, item.mark});
    for (const Field& item : (*node)["rare_drivers"].fields) {
      if (!has((*node)["drivers"].texts(), item.value->text))
        orders.drivers.push_back({item.value->text, item.mark, {}, true});
    }
    place_sources(*this, orders);
    orders_ = {{false, std::move(orders.sources)}, {true, std::move(orders.drivers)}};
  }
  return orders_[for_driver];
}

std::vector<SourceName> Catalog::all_sources() {
  std::vector<SourceName> all = order(false);
  append(all, order(true));
  return all;
}

const Source* Catalog::source(const SourceName& listed) {
  const Lock lock(mutex_);
  if (listed.fault) throw BadCatalog({*listed.fault});
  return remembered(sources_, listed.name, [&](CatalogProblems& problems) {
    if (!has_file(Document::source, listed.name)) {
      problems.push_back(problem_at(listed.mark, cat("there is no search/sources/", listed.name, ".yaml",
                                                     did_you_mean(listed.name, names_of(Document::source)))));
    }
    return read_source(listed.name, problems);
  });
}

/// The bundled ones are in a file of their own, which only a miss or a call from Python parses.
Strings Catalog::python_patterns(std::string_view key) {
  Strings patterns = (*require_for_platform(Document::rules, "rules"))[key].texts();
  if (has_file(Document::rules, "rules.python"))
    append(patterns, (*require(Document::rules, "rules.python"))[key].texts());
  return patterns;
}

TreeRules Catalog::tree_rules() {
  const Placeholders& placeholders = rules().placeholders;
  const NodePtr node = require(Document::rules, "rules.toolkit");
  CatalogProblems problems;
  TreeRules tree = Decoder{platform_, problems, rules().majors}.tree((*node)["tree"], placeholders);
  if (!problems.empty()) throw BadCatalog(problems);
  return tree;
}

const ProgramRules& Catalog::programs() {
  const Lock lock(mutex_);
  if (!programs_) {
    CatalogProblems problems;
    ProgramRules read = Decoder{platform_, problems, rules().majors}.programs(
        *require(Document::rules, "rules.programs"), rules().placeholders);
    if (!problems.empty()) throw BadCatalog(problems);
    programs_ = std::move(read);
  }
  return *programs_;
}

const GpuRules& Catalog::gpu_rules() {
  const Lock lock(mutex_);
  if (gpu_rules_) return *gpu_rules_;
  CatalogProblems problems;
  GpuRules read = decode_gpu_rules(*require(Document::rules, "rules.gpus"), problems);
  if (!problems.empty()) throw BadCatalog(problems);
  return gpu_rules_.emplace(std::move(read));
}

const MachineRules& Catalog::machine_rules() {
  const Lock lock(mutex_);
  if (machine_rules_) return *machine_rules_;
  return machine_rules_.emplace(decode_machine_rules(*require(Document::rules, "rules.machine"), platform_));
}

const SearchRules& Catalog::rules() {
  const Lock lock(mutex_);
  if (!rules_) {
    CatalogProblems problems;
    SearchRules rules =
        Decoder{platform_, problems, assumed_}.rules(*require_for_platform(Document::rules, "rules"));
    if (!problems.empty()) throw BadCatalog(problems);
    rules_ = std::move(rules);
  }
  return *rules_;
}

}  // namespace nvfind
