#include "admin/doubts.hpp"

#include <ranges>

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "system/files.hpp"

namespace nvfind {
namespace {

void warn_at(const Mark& mark, std::string_view message, std::vector<Warning>& warnings) {
  add_once(warnings, as_warning(cause<Why::idle_key>(mark.file->path, mark.line, mark.column, message)));
}

bool is_on_disk(const std::string& path) {
  Files files;
  return files.exists(files.enter(path));
}

std::string_view doubt_about(const std::string& root) {
  if (root.find(":/", 2) != std::string::npos || root.find(":\\", 2) != std::string::npos)
    return "a root is one directory; a list needs [a, b]";
  const auto bracket = replace_all(root, "${", "$$").find_first_of("[{");
  if (bracket != std::string::npos && !is_on_disk(root.substr(0, root.find('/', bracket))))
    return "brackets and braces are plain text here; the wildcards are *, ? and <version>";
  if (root.starts_with('~') && root.size() > 1 && root[1] != '/') return "only ~/ is expanded, not ~user";
  return has(std::string_view("/~$%<\\"), root[0]) || has_drive(root)
             ? ""
             : "a relative root starts at the working directory, not at this file";
}

Strings entries_requiring(Catalog& catalog, const std::string& name) {
  Strings users;
  for (const auto& other : catalog.names()) {
    const auto library = library_of(catalog.find_if_sound(other));
    const auto is_it = [&](const Dependency& need) {
      return !need.optional && lower(need.name) == lower(name);
    };
    if (library && std::ranges::any_of(library->part->dependencies, is_it)) users.push_back(other);
  }
  return users;
}

}  // namespace

void warn_of_disabling(Catalog& catalog, const DocumentId& id, std::vector<Warning>& warnings) {
  CatalogProblems ignored;
  const Merged merged = catalog.merge(id.type, id.name, ignored);
  if (!merged.disabled) return;

  const auto has_another = [&](const Layer& layer) {
    const Strings paths = layer.paths(id.type, id.name);
    return !paths.empty() && paths[0] != merged.files.back();
  };
  if (std::ranges::none_of(catalog.layers().stack, has_another))
    add_once(warnings, as_warning(cause<Why::disables_nothing>(merged.files.back(), id.name)));
  const Strings users = id.type == Document::entry ? entries_requiring(catalog, id.name) : Strings();
  if (!users.empty())
    add_once(warnings,
             as_warning(cause<Why::disables_required>(merged.files.back(), id.name, join_some(users, 4))));
}

void warn_of_dropped_keys(const Catalog& catalog, const DocumentId& id, std::vector<Warning>& warnings) {
  if (id.type != Document::order && id.type != Document::rules) return;
  const auto& stack = catalog.layers().stack;
  const Catalog bundled({{*std::ranges::find(stack, LayerRole::bundled, &Layer::role)}, {}},
                        catalog.platform());
  CatalogProblems faults;
  const Merged own = catalog.merge(id.type, id.name, faults);
  const Merged usual = bundled.merge(id.type, id.name, faults);
  if (!faults.empty() || !own.node || !usual.node) return;
  Strings dropped;
  for (const Field& field : usual.node->fields) {
    if (!(*own.node)[field.key]) dropped.push_back(field.key);
  }
  if (dropped.empty()) return;
  add_once(warnings, as_warning(cause<Why::keys_dropped>(own.files.back(), join(dropped, ", ")),
                                "add `extends: true`, or start from `nvfind catalog show search/" + id.name +
                                    " --isolated`"));
}

void warn_of_idle_keys(const Entry& entry, std::vector<Warning>& warnings) {
  for (const auto* roots : {&entry.roots, &entry.preferred_roots}) {
    for (const Root& root : *roots | std::views::take(most_problems)) {
      if (const auto doubt = doubt_about(root.pattern); !doubt.empty()) warn_at(root.mark, doubt, warnings);
    }
  }
  const Part* library = entry.part(Kind::library);
  if (library == nullptr || !library->available) return;
  const auto may_be_declared = [&](const std::string& name) {
    return has_wildcards(name) || library->declared(name) != nullptr;
  };
  for (const Dependency& dependency : library->dependencies | std::views::take(most_problems)) {
    const Strings& names = dependency.when.file_names;
    if (!names.empty() && std::ranges::none_of(names, may_be_declared)) {
      warn_at(dependency.mark, "'for' names none of the library's files on this platform", warnings);
    }
  }
}

}  // namespace nvfind
