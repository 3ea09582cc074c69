#include "admin/updates/changes.hpp"

#include <deque>

#include "base/path.hpp"
#include "read/catalog/catalog.hpp"

namespace nvfind {
namespace {

/// Equal for values that differ only in their spelling, or in the order of their keys.
std::string meaning_of(const Node& node) {
  if (node.is_true()) return "true";
  if (node.is_false()) return "";
  Strings parts;
  for (const Field& field : node.fields) {
    const std::string value = meaning_of(*field.value);
    if (!value.empty() && field.key != "extends" && field.key != "format")
      parts.push_back(cat(field.key, "{", value, "}"));
  }
  if (node.type == Node::Type::map) std::ranges::sort(parts);
  return node.text + join(parts, "\n");
}

/// On one line.
std::string spelling_of(const Node& node) {
  if (node.fields.empty()) return node.text;
  Strings parts;
  const bool is_map = node.type == Node::Type::map;
  for (const Field& field : node.fields)
    parts.push_back((is_map ? field.key + ": " : "") + spelling_of(*field.value));
  if (!is_map && parts.size() == 1) return parts[0];
  return cat(is_map ? "{" : "[", join(parts, ", "), is_map ? "}" : "]");
}

Strings keys_of_both(const Node& old, const Node& fresh) {
  Strings keys;
  for (const Node* node : {&old, &fresh}) {
    for (const Field& field : node->fields) {
      if (field.key != "format" && field.key != "extends") add_once(keys, field.key);
    }
  }
  return keys;
}

std::string change_of(bool was_there, bool is_there) {
  if (was_there && is_there) return "changed";
  return is_there ? "added" : "removed";
}

/// One side of the comparison, for every platform.
class CatalogSide {
 public:
  /// For each file name, its CUDA majors on each platform that has it.
  using FileNames = std::map<std::string, std::map<std::string, std::string>>;

  explicit CatalogSide(const Layers& layers) {
    for (const Platform platform : Platform::all()) catalogs_.emplace_back(layers, platform);
  }

  /// A null node for a document that is absent, disabled or unreadable.
  [[nodiscard]] Node document(const DocumentId& id) const {
    CatalogProblems ignored;
    const NodePtr node = catalogs_.front().merge(id.type, id.name, ignored).node;
    return node ? *shorten(node, shape_of(id.type)) : Node();
  }

  FileNames file_names(const std::string& name, Kind kind) {
    FileNames names;
    for (Catalog& catalog : catalogs_) {
      const Entry* entry = catalog.find_if_sound(name);
      const Part* part = entry != nullptr ? entry->part(kind) : nullptr;
      if (part == nullptr || !part->available) continue;
      for (const Named& file : part->files)
        names[file.name][catalog.platform().name()] = file.cuda.known() ? "CUDA " + file.cuda.text() : "";
    }
    return names;
  }

  Strings order_of_names(const std::string& name, Kind kind) {
    Strings names;
    for (Catalog& catalog : catalogs_) {
      const Entry* entry = catalog.find_if_sound(name);
      if (entry == nullptr || entry->part(kind) == nullptr) continue;
      for (const Named& file : entry->part(kind)->files) add_once(names, file.name);
    }
    return names;
  }

 private:
  std::deque<Catalog> catalogs_;
};

class ChangeLister {
 public:
  ChangeLister(const Layers& before, const Layers& after) : before_(before), after_(after) {}

  void compare(const DocumentId& id, const std::string& shown) {
    const Node old = before_.document(id);
    const Node fresh = after_.document(id);
    if (!old && !fresh) return;
    if (id.type != Document::entry) {
      if (old && fresh) return compare_values({{}, "search", shown}, old, fresh);
      changes.push_back({change_of(bool(old), bool(fresh)), "search", shown});
    } else if (old && fresh) {
      for (const Kind kind : all_kinds)
        compare_kind(id.name, kind, old[to_string(kind)], fresh[to_string(kind)]);
      compare_keys(id.name, {}, old, fresh);
    } else {
      changes.push_back({change_of(bool(old), bool(fresh)), "entry", id.name});
    }
  }

  std::vector<CatalogChange> changes;

 private:
  /// A search file's tables are large, so each innermost key that differs is a change of its own.
  void compare_values(CatalogChange change, const Node& old, const Node& fresh) {
    if (change.what != "search" || old.type != Node::Type::map || fresh.type != Node::Type::map) {
      const std::string was = meaning_of(old);
      const std::string is = meaning_of(fresh);
      change.change = change_of(!was.empty(), !is.empty());
      change.before = spelling_of(old);
      change.after = spelling_of(fresh);
      if (was != is) changes.push_back(std::move(change));
      return;
    }
    const std::string above = change.detail.empty() ? "" : change.detail + "/";
    for (const auto& key : keys_of_both(old, fresh)) {
      change.detail = above + key;
      compare_values(change, old[key], fresh[key]);
    }
  }

  void compare_kind(const std::string& name, Kind kind, const Node& old, const Node& fresh) {
    if (old && fresh) {
      compare_files(name, kind);
      compare_keys(name, kind, old, fresh);
    } else if (old || fresh) {
      changes.push_back({change_of(bool(old), bool(fresh)), "kind", name, kind});
    }
  }

  void compare_files(const std::string& name, Kind kind) {
    CatalogSide::FileNames old = before_.file_names(name, kind);
    CatalogSide::FileNames fresh = after_.file_names(name, kind);
    const std::size_t known = changes.size();
    for (const auto& [file, platforms] : fresh) old.try_emplace(file);
    for (auto& [file, was] : old) {
      auto& is = fresh[file];
      std::map<std::string, Strings> by_change;
      for (const Platform each : Platform::all()) {
        const std::string platform = each.name();
        if (was.contains(platform) != is.contains(platform) ||
            (is.contains(platform) && was[platform] != is[platform]))
          by_change[change_of(was.contains(platform), is.contains(platform))].push_back(platform);
      }
      for (const auto& [change, platforms] : by_change)
        changes.push_back({change, "file", name, kind, file, platforms, was[platforms[0]], is[platforms[0]]});
    }
    const Strings old_order = before_.order_of_names(name, kind);
    const Strings new_order = after_.order_of_names(name, kind);
    if (changes.size() == known && old_order != new_order)
      changes.push_back({"changed",
                         "key",
                         name,
                         kind,
                         "the order of its files",
                         {},
                         join(old_order, ", "),
                         join(new_order, ", ")});
  }

  /// All but the kinds and the file names, which have changes of their own.
  void compare_keys(const std::string& name, std::optional<Kind> kind, const Node& old, const Node& fresh) {
    Strings keys = keys_of_both(old, fresh);
    std::erase(keys, "");  // The items of a kind that is only its file names.
    std::erase_if(keys, [](const std::string& key) {
      return key == "marker" ||
             std::ranges::any_of(all_kinds, [&](Kind each) { return to_string(each) == key; }) ||
             std::ranges::any_of(Platform::all(), [&](Platform each) { return each.in_scope(key); });
    });
    for (const auto& key : keys) compare_values({{}, "key", name, kind, key}, old[key], fresh[key]);
  }

  CatalogSide before_;
  CatalogSide after_;
};

}  // namespace

std::vector<CatalogChange> list_changes(const Layers& before, const Layers& after) {
  // Only the updates differ, so only their documents can.
  std::map<std::pair<Document, std::string>, std::pair<DocumentId, std::string>> documents;
  for (const Layers* layers : {&before, &after}) {
    for (const Layer& layer : layers->stack) {
      for (const DocumentId& id :
           layer.role() == LayerRole::update ? layer.documents() : std::vector<DocumentId>()) {
        const std::string folder = parent_of(below(layer.paths(id.type, id.name).at(0), layer.directory()));
        documents.try_emplace({id.type, lower(id.name)}, id, cat(folder, "/", id.name));
      }
    }
  }
  ChangeLister lister(before, after);
  for (const auto& [key, document] : documents) lister.compare(document.first, document.second);
  return std::move(lister.changes);
}

}  // namespace nvfind
