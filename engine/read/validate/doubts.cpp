#include "read/validate/doubts.hpp"

#include <ranges>
#include <utility>

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "read/catalog/encoding.hpp"
#include "read/catalog/format_parts.hpp"
#include "read/system/files.hpp"

namespace nvfind {
namespace {

void warn_at(const Mark& mark, std::string_view message, std::vector<Warning>& warnings) {
  add_once(warnings, as_warning(cause<Why::idle_key>(mark.file->path, mark.line, mark.column, message)));
}

bool is_on_disk(const std::string& path) {
  Files files;
  return files.exists(files.try_enter(path));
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

void doubt_driver_roots(const Entry& entry, std::vector<Warning>& warnings) {
  if (!entry.parts[0].driver) return;
  for (const auto* roots : {&entry.roots, &entry.preferred_roots}) {
    if (!roots->empty())
      warn_at(roots->at(0).mark,
              "a file of the driver is not looked for in roots; pin it, or add a source to 'drivers'",
              warnings);
  }
}

/// Some keys have a file of their own, so that a lookup need not parse them.
void doubt_rules_text(Catalog& catalog, const std::string& name, const Node& own,
                      std::vector<Warning>& warnings) {
  if (own["tree"] && name != "rules.toolkit")
    warn_at(own["tree"].mark, "'tree' is read only from search/rules.toolkit.yaml", warnings);
  for (const auto& [file, keys] : {std::pair{"rules.programs", format::program_keys()},
                                   {"rules.gpus", format::gpu_keys()},
                                   {"rules.machine", format::machine_keys()}}) {
    for (const Key& each : name != file ? keys : std::vector<Key>()) {
      if (own[each.name])
        warn_at(own[each.name].mark, cat("'", each.name, "' is read only from search/", file, ".yaml"),
                warnings);
    }
  }
  if (own["machine"] && name != "rules" && name != "rules.windows")
    warn_at(own["machine"].mark, "'machine' is read only from search/rules.yaml", warnings);
  const Node& key = own["prefer_cuda"];
  if (key && name != "rules" && name != "rules.windows") {
    warn_at(key.mark, "'prefer_cuda' is read only from search/rules.yaml", warnings);
  } else if (key && catalog.rules().known_majors(catalog.rules().prefer_cuda).empty()) {
    warn_at(key.mark, "the catalog knows no such CUDA major", warnings);
  }
}

/// On any platform. One file is named for each major.
void doubt_majors(Catalog& catalog, const Node& node, std::vector<Warning>& warnings) {
  for (const Field& field : node.fields) doubt_majors(catalog, *field.value, warnings);
  for (const auto& major : node["file"] ? node["cuda"].texts() : Strings()) {
    const auto says_so = [&](const Warning& known) {
      return known.cause.code == Why::major_undeclared && known.cause.fact("cuda") == major;
    };
    if (catalog.rules().is_beyond(CudaVersion::from(Version::whole(major)).majors) &&
        std::ranges::none_of(warnings, says_so))
      warnings.push_back(as_warning(
          cause<Why::major_undeclared>(node.mark.file->path, major),
          cat("write `extends: true` and `driver: {minimum: {", major, ": BRANCH}}` in search/rules.yaml")));
  }
}

void doubt_parts_needed(Catalog& catalog, const Part& part, std::vector<Warning>& warnings) {
  if (part.kind == Kind::library || !part.available) return;
  std::vector<Root> needed = part.uses;
  for (const Dependency& each : part.dependencies)
    needed.push_back({Request{part.kind, each.name}.text(), each.mark});
  for (const Root& each : needed | std::views::take(most_problems)) {
    if (!catalog.subject_if_sound(each.pattern))
      warn_at(each.mark, cat("the catalog has no ", each.pattern), warnings);
  }
}

void doubt_dependencies(Catalog& catalog, const Entry& entry, const Part& library,
                        std::vector<Warning>& warnings) {
  for (const Dependency& dependency : library.dependencies | std::views::take(most_problems)) {
    const auto always_requires_it = [&](const Dependency& other) {
      return !other.optional && other.when.file_names.empty() && !other.when.cuda.known() &&
             lower(other.name) == lower(dependency.name);
    };
    if (dependency.optional && std::ranges::any_of(library.dependencies, always_requires_it))
      warn_at(dependency.mark, cat("'", dependency.name, "' is under 'requires' too, so it is not optional"),
              warnings);
    CatalogProblems ignored;
    const Merged other =
        dependency.optional ? Merged() : catalog.merge(Document::entry, dependency.name, ignored);
    const auto says_so = [&](const Warning& known) {
      return known.cause.code == Why::disables_required &&
             lower(known.cause.fact("name")) == lower(dependency.name);
    };
    if (other.disabled && std::ranges::none_of(warnings, says_so))
      warnings.push_back(
          as_warning(cause<Why::disables_required>(other.files.back(), dependency.name, entry.name)));
  }
}

void doubt_relations(Catalog& catalog, const Entry& entry, const Node& list, std::vector<Warning>& warnings) {
  for (const Field& item : list.fields | std::views::take(most_problems)) {
    for (const auto& text : {cat((*item.value)["kind"].text, ":", entry.name),
                             replace_all((*item.value)["with"].text, "<NAME>", entry.name)}) {
      const Request named = Request::parse(text);
      const Entry* other = catalog.find_if_sound(named.name);
      if (other == nullptr || (named.kind && other->part(*named.kind) == nullptr))
        warn_at(item.mark, cat("the catalog has no '", text, "', so this relation never applies"), warnings);
    }
  }
}

/// A file that extends another can add to its lists, and not take from them.
void doubt_narrowing(const Node& own, const Node& merged, std::vector<Warning>& warnings) {
  for (const Field& field : own.fields) {
    const Node& value = *field.value;
    const Node& whole = merged[field.key];
    if (value.type == Node::Type::map) doubt_narrowing(value, whole, warnings);
    const bool limits =
        value.fields.empty() || field.key == "platforms" || field.key == "cuda" || field.key == "kinds";
    if (value.type == Node::Type::list && limits && whole.fields.size() > value.fields.size())
      warn_at(
          field.mark,
          cat("with 'extends' a list is added to the lower layer's, so '", field.key, "' takes nothing away"),
          warnings);
  }
}

void doubt_entry_text(Catalog& catalog, const Entry& entry, const Node& own, std::vector<Warning>& warnings) {
  const auto is_left_out = [&](const Named& file) { return !file.cuda.meets(entry.cuda); };
  for (const Part& part : entry.parts) {
    const auto file = std::ranges::find_if(part.files, is_left_out);
    if (own["cuda"] && file != part.files.end())
      warn_at(own["cuda"].mark,
              cat("'cuda' says what the files are for, and does not choose among them: ", file->name,
                  " is still taken. Use 'refuse', or 'prefer_cuda' in search/rules.yaml"),
              warnings);
  }
  for (const Field& alias : own["aliases"].fields | std::views::take(most_problems)) {
    if (catalog.find_if_sound(alias.value->text) != nullptr)
      warn_at(alias.mark, cat("'", alias.value->text, "' is an entry's name, which comes first"), warnings);
  }
  const Part* library = entry.part(Kind::library);
  if (const Node& key = own["library"]["opens_versioned"];
      key.is_true() && library->available && library->companions.empty())
    warn_at(key.mark, "'opens_versioned' is about companions, and there are none", warnings);
  doubt_relations(catalog, entry, own["relations"], warnings);
}

void doubt_source_text(const Source& source, const Node& own, std::vector<Warning>& warnings) {
  for (const Field& field : own.fields) {
    const bool is_for_roots =
        has(Strings{"variables", "path_lists", "only_first", "except", "marker"}, field.key) ||
        (field.key == "roots" && source.from != Mechanism::python);
    if ((is_for_roots && source.from != Mechanism::roots) ||
        (field.key == "anchor" && source.from != Mechanism::anchor))
      warn_at(field.mark,
              cat("'", field.key, "' does nothing with 'from: ",
                  mechanism_names.at(static_cast<std::size_t>(source.from)), "'"),
              warnings);
  }
  for (const Root& root : source.roots | std::views::take(most_problems)) {
    if (const auto doubt = doubt_about(root.pattern); !doubt.empty()) warn_at(root.mark, doubt, warnings);
  }
}

}  // namespace

void warn_of_values_to_fill(const Node& node, const std::string& key, std::vector<Warning>& warnings) {
  if (node.text == to_fill)
    add_once(warnings, as_warning(cause<Why::value_to_fill>(node.mark.file->path, node.mark.line,
                                                            node.mark.column, key),
                                  "write the value there, or remove the key if it has none"));
  for (const Field& field : node.fields)
    warn_of_values_to_fill(*field.value, key + (key.empty() || field.key.empty() ? "" : "/") + field.key,
                           warnings);
}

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
  std::erase_if(warnings, [&](const Warning& known) {
    return known.cause.code == Why::disables_required && lower(known.cause.fact("name")) == lower(id.name);
  });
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

void warn_of_idle_text(Catalog& catalog, const Layer& layer, const DocumentId& id,
                       std::vector<Warning>& warnings) {
  CatalogProblems faults;
  const std::string path = layer.paths(id.type, id.name).at(0);
  const auto file = layer.read(path, faults);
  const NodePtr own = file ? read_document(file, id.type, faults) : nullptr;
  const Merged merged = catalog.merge(id.type, id.name, faults);
  if (!faults.empty() || !own || !merged.node || !has(merged.files, path)) return;
  if (const auto warning = encoding_warning(*own)) add_once(warnings, *warning);
  if ((*own)["extends"].is_true() && merged.files[0] == path) doubt_narrowing(*own, *merged.node, warnings);
  if (id.type == Document::entry) {
    if (const Entry* entry = catalog.find_if_sound(id.name))
      doubt_entry_text(catalog, *entry, *own, warnings);
    doubt_majors(catalog, *own, warnings);
  } else if (id.type == Document::source) {
    if (const auto source = catalog.read_source(id.name, faults)) doubt_source_text(*source, *own, warnings);
  } else if (id.type == Document::rules) {
    doubt_rules_text(catalog, lower(id.name), *own, warnings);
    warn_of_values_to_fill(*merged.node, {}, warnings);
  }
}

void warn_of_idle_keys(Catalog& catalog, const Entry& entry, std::vector<Warning>& warnings) {
  std::vector<Root> banned;
  for (const Ban& ban : entry.bans) append(banned, ban.under);
  doubt_driver_roots(entry, warnings);
  for (const auto* roots : {&entry.roots, &entry.preferred_roots, &std::as_const(banned)}) {
    for (const Root& root : *roots | std::views::take(most_problems)) {
      if (const auto doubt = doubt_about(root.pattern); !doubt.empty()) warn_at(root.mark, doubt, warnings);
    }
  }
  for (const Part& part : entry.parts) doubt_parts_needed(catalog, part, warnings);
  const Part* library = entry.part(Kind::library);
  if (library == nullptr || !library->available) return;
  doubt_dependencies(catalog, entry, *library, warnings);
  for (const Dependency& opened : library->opened | std::views::take(most_problems)) {
    if (const auto problem = catalog.check_reference(opened, catalog.find_if_sound(opened.name)))
      warn_at(opened.mark, problem->message, warnings);
  }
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
