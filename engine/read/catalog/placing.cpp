#include "read/catalog/placing.hpp"

#include <set>

namespace nvfind {
namespace {

struct Wish {
  SourceName source;
  std::string anchor;
  bool is_after = false;
};

/// Parsing takes far longer than reading, and a whole catalog may be installed as an update. A NUL is
/// UTF-16's.
bool may_place_itself(const Layer& layer, const std::string& path) {
  const auto file = layer.peek(path);
  return file && (file->text.find("before") != std::string::npos ||
                  file->text.find("after") != std::string::npos || has(file->text, '\0'));
}

std::optional<Wish> wish_of(const Catalog& catalog, const std::string& name) {
  CatalogProblems faults;
  const Merged merged = catalog.merge(Document::source, name, faults);
  if (!merged.node) return std::nullopt;
  const Node& before = (*merged.node)["before"];
  const Node& after = (*merged.node)["after"];
  if (!before && !after) return std::nullopt;
  // Of two layers that place it, the higher counts, and its keys come first.
  const auto& fields = merged.node->fields;
  const auto key = std::ranges::find_if(
      fields, [](const Field& field) { return field.key == "before" || field.key == "after"; });
  Wish wish{{merged.name, key->value->mark}, key->value->text, key->key == "after"};
  if (before && after && before.mark.file == after.mark.file)
    wish.source.fault = problem_at(after.mark, "a source has 'before' or 'after', not both");
  return wish;
}

std::vector<Wish> wishes_of(const Catalog& catalog) {
  std::set<std::string> names;
  for (const Layer& layer : catalog.layers().stack) {
    if (layer.role() == LayerRole::bundled) continue;
    for (const DocumentId& id : layer.documents(Document::source)) {
      if (may_place_itself(layer, layer.paths(id.type, id.name).at(0))) names.insert(lower(id.name));
    }
  }
  std::vector<Wish> wishes;
  for (const auto& name : names) {
    if (auto wish = wish_of(catalog, name)) wishes.push_back(std::move(*wish));
  }
  return wishes;
}

auto position_in(std::vector<SourceName>& order, const std::string& name) {
  return std::ranges::find_if(
      order, [&](const SourceName& each) { return same_text(each.name, name, Case::folded); });
}

bool is_listed_in(std::vector<SourceName>& order, const std::string& name) {
  return position_in(order, name) != order.end();
}

void move_beside(std::vector<SourceName>& order, const Wish& wish, const std::vector<Wish>& placed) {
  std::erase_if(order,
                [&](const SourceName& each) { return same_text(each.name, wish.source.name, Case::folded); });
  auto at = position_in(order, wish.anchor) + (wish.is_after ? 1 : 0);
  // Several that ask for one place stand in the order of their names.
  for (const Wish& earlier : placed) {
    const bool is_rival =
        wish.is_after && earlier.is_after && same_text(earlier.anchor, wish.anchor, Case::folded);
    if (is_rival && is_listed_in(order, earlier.source.name))
      at = std::max(at, position_in(order, earlier.source.name) + 1);
  }
  order.insert(at, wish.source);
}

bool grant(const Wish& wish, const std::vector<Wish>& placed, Orders& orders) {
  const bool among_sources = is_listed_in(orders.sources, wish.anchor);
  const bool among_drivers = is_listed_in(orders.drivers, wish.anchor);
  if (among_drivers && (!among_sources || is_listed_in(orders.drivers, wish.source.name)))
    move_beside(orders.drivers, wish, placed);
  if (among_sources) move_beside(orders.sources, wish, placed);
  return among_sources || among_drivers;
}

}  // namespace

void place_sources(const Catalog& catalog, Orders& orders) {
  std::vector<Wish> waiting = wishes_of(catalog);
  std::vector<Wish> placed;
  const auto is_ready = [&](const Wish& wish) {
    return std::ranges::none_of(
        waiting, [&](const Wish& other) { return same_text(other.source.name, wish.anchor, Case::folded); });
  };
  while (!waiting.empty()) {
    const auto ready = std::ranges::find_if(waiting, is_ready);
    const auto next = ready != waiting.end() ? ready : waiting.begin();
    Wish wish = *next;
    if (ready == waiting.end()) {
      wish.source.fault = problem_at(wish.source.mark, cat("'", wish.source.name, "' and '", wish.anchor,
                                                           "' are placed by each other, in a cycle"));
    } else if (!grant(wish, placed, orders)) {
      Strings known;
      for (const SourceName& each : orders.sources) known.push_back(each.name);
      wish.source.fault = problem_at(wish.source.mark, cat("the search order has no source '", wish.anchor,
                                                           "'", did_you_mean(wish.anchor, known)));
      orders.sources.push_back(wish.source);
    }
    if (ready == waiting.end()) orders.sources.push_back(wish.source);
    placed.push_back(std::move(wish));
    waiting.erase(next);
  }
}

}  // namespace nvfind
