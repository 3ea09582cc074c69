#include "admin/author/sketch.hpp"

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "decide/inspect/links.hpp"
#include "decide/inspect/undeclared.hpp"
#include "read/binary/strings.hpp"
#include "read/search/roots.hpp"
#include "read/system/input_file.hpp"

namespace nvfind {
namespace {

Entry entry_of_every_kind(Catalog& catalog) {
  CatalogProblems problems;
  const auto file = std::make_shared<SourceFile>(SourceFile{
      "", cat("{library: a, program: a, static: a, bitcode: a, headers: a, wheel: ", Sketcher::plain_wheel,
              "}")});
  return catalog.decode_entry("draft", *read_document(file, Document::entry, problems), problems);
}

/// The entry that a file of this kind is named after; empty if the name is not of that kind.
std::string entry_named_by(const std::string& file_name, Kind kind, Platform platform) {
  std::string_view name = file_name;
  const auto drop = [&](std::string_view end) {
    const bool has_it = lower(name).ends_with(end);
    if (has_it) name.remove_suffix(end.size());
    return has_it;
  };
  if (kind == Kind::library) return stem_of(file_name);
  if (kind == Kind::program) return drop(".exe") || !platform.is_windows() ? std::string(name) : "";
  // Most .lib files only import a DLL.
  const bool is_archive = kind == Kind::static_library &&
                          (platform.is_windows() ? drop("_static.lib") : drop("_static.a") || drop(".a"));
  if (!is_archive && (kind != Kind::bitcode || !drop(".bc"))) return {};
  return stem_of(name.substr(0, name.find('.')));
}

Sketch* sketch_named(std::vector<Sketch>& sketches, const std::string& name) {
  const auto found = std::ranges::find_if(
      sketches, [&](const Sketch& each) { return same_text(each.name, name, Case::folded); });
  return found == sketches.end() ? nullptr : &*found;
}

}  // namespace

bool is_shipped_entry(const Catalog& catalog, const std::string& name) {
  return catalog.has_entry_up_to(LayerRole::update, name);
}

Strings companions_of(Context& context, const Collected& library, const std::string& entry) {
  const std::string real = context.files.real(library.path);
  Strings paths;
  for (const auto& name : library_names_in(InputFile(real), library.info.abi.is_windows)) {
    if (!stem_of(name).starts_with(entry) || stem_of(name) == entry || has_library(library.info.needed, name))
      continue;
    // The string may lack the version, which the library then fills in.
    Strings matching =
        expand_below(context.files, parent_of(real), name.ends_with(".so") ? name + ".<major>" : name);
    matching.push_back(join_path(parent_of(real), name));
    const auto found =
        std::ranges::find_if(matching, [&](const std::string& path) { return context.files.is_file(path); });
    if (found != matching.end() && !context.catalog.find_declaring(name_of(*found))) add_once(paths, *found);
  }
  return paths;
}

Sketcher::Sketcher(Context& context)
    : owners(context),
      installations(context.installations),
      context_(context),
      plain_(entry_of_every_kind(context.catalog)) {}

Sketch Sketcher::start(const std::string& name, Kind kind, const std::string& path, const std::string& top) {
  const std::string directory = kind == Kind::headers ? path : parent_of(path);
  std::string root = installations.origin({&plain_, plain_.part(kind)}, directory, {}).root;
  const PackageRecord* record = kind == Kind::headers ? nullptr : owners.of(path);
  if (record != nullptr && record->packaging == Packaging::conda) {
    const std::string& base = record->base;
    for (root = directory; root.size() > base.size() && !installations.is_conda(root);)
      root = parent_of(root);
  } else if (record == nullptr && root == directory && !top.empty()) {
    root = top;
  }
  return {name, root, {{kind, {path}}}};
}

bool Sketcher::is_sites_own(const Sketch& sketch) {
  const auto& [kind, paths] = *sketch.paths.begin();
  if (owners.of(kind == Kind::headers ? join_path(paths[0], sketch.marker) : paths[0]) != nullptr)
    return false;
  CatalogProblems ignored;
  const NodePtr rules = context_.catalog.merge(Document::rules, "rules.toolkit", ignored).node;
  const bool is_archive =
      rules && std::ranges::any_of((*rules)["archives"].texts(), [&](const std::string& pattern) {
        return matches(pattern, name_of(sketch.root), context_.letter_case);
      });
  return !is_archive && !installations.cuda_of(sketch.root).majors.known();
}

Strings Sketcher::directories_for(const Sketch& sketch, Kind kind) {
  Strings directories;
  for (const Named& tail : plain_.part(kind)->directories({"conda", "root"}))
    append(directories, expand_below(context_.files, sketch.root, tail.name));
  if (const auto& [first, paths] = *sketch.paths.begin(); first != Kind::headers) {
    add_once(directories, parent_of(paths[0]));
    if (kind == Kind::headers) add_once(directories, join_path(parent_of(paths[0]), "include"));
  }
  return directories;
}

bool Sketcher::is_in_catalog(Kind kind, const std::string& path) {
  return std::ranges::any_of(context_.catalog.names(), [&](const std::string& name) {
    const Entry* entry = context_.catalog.find_if_sound(name);
    const Part* part = entry != nullptr ? entry->part(kind) : nullptr;
    return part != nullptr && std::ranges::any_of(part->files, [&](const Named& file) {
             return strip_tail(path, file.name, part->letter_case).has_value();
           });
  });
}

void Sketcher::complete(Sketch& sketch) {
  for (const Kind kind : {Kind::program, Kind::static_library, Kind::bitcode}) {
    for (const auto& directory : directories_for(sketch, kind)) {
      Strings names = context_.files.list(directory).names;
      sort_newest_first(names, context_.letter_case);
      for (const auto& name : names) {
        if (sketch.paths.contains(kind) ||
            entry_named_by(name, kind, context_.target.platform) != sketch.name)
          continue;
        if (const std::string path = join_path(directory, name); !context_.binaries.check_other(path, kind))
          sketch.paths[kind] = {path};
      }
    }
  }
  // A program's package has no headers that are named after it by more than chance.
  if (sketch.paths.size() > 1 || !sketch.paths.contains(Kind::program))
    sketch_headers(context_, owners, directories_for(sketch, Kind::headers), sketch);
}

void Sketcher::add_binary(std::vector<Sketch>& sketches, const Collected& binary, const Strings& paths,
                          const std::string& top) {
  const Kind kind = binary.info.why_not_library ? Kind::program : Kind::library;
  const Claim claim = claim_on(context_, binary, paths);
  const bool is_claimed = claim.as == Claim::As::declared || claim.as == Claim::As::undeclared;
  const std::string path = is_claimed ? claim.path
                                      : join_path(parent_of(binary.path),
                                                  name_to_declare(context_.files, binary.path, binary.info));
  const bool extends_bundled = is_claimed && is_shipped_entry(context_.catalog, claim.subject.entry->name);
  const std::string name = extends_bundled ? claim.subject.entry->name
                                           : entry_named_by(name_of(path), kind, context_.target.platform);
  Sketch* sketch = sketch_named(sketches, name);
  if (sketch == nullptr) sketch = &sketches.emplace_back(start(name, kind, path, top));
  add_once(sketch->paths[kind], path);
  sort_newest_first(sketch->paths[kind], context_.letter_case);
  if (kind != Kind::library) return;
  sketch->libraries.push_back({path, binary.info});
  for (const auto& companion : companions_of(context_, binary, name)) add_once(sketch->companions, companion);
}

Sketch Sketcher::of_file(const Collected& binary) {
  std::vector<Sketch> sketches;
  add_binary(sketches, binary, {binary.path}, {});
  complete(sketches[0]);
  return sketches[0];
}

void Sketcher::add_loose_files(std::vector<Sketch>& sketches, const TreeContents& tree,
                               const std::string& top) {
  for (const auto& path : tree.paths) {
    for (const Kind kind : {Kind::static_library, Kind::bitcode}) {
      const std::string name = entry_named_by(name_of(path), kind, tree.platform);
      if (!is_name(name) || is_in_catalog(kind, path) || context_.binaries.check_other(path, kind)) continue;
      if (const PackageRecord* record = owners.of(path); record != nullptr && !owners.is_nvidias(*record))
        continue;
      if (Sketch* sketch = sketch_named(sketches, name)) {
        sketch->paths.try_emplace(kind, Strings{path});
      } else {
        sketches.push_back(start(name, kind, path, top));
      }
    }
  }
}

/// A package of nothing but headers is named after the one with the shortest path.
void Sketcher::add_headers_alone(std::vector<Sketch>& sketches, const TreeContents& tree,
                                 const std::string& top) {
  Strings headers = tree.ending_in("*.h");
  append(headers, tree.ending_in("*.hpp"));
  if (headers.empty() || std::ranges::any_of(headers, [&](const std::string& path) {
        return is_in_catalog(Kind::headers, path);
      }))
    return;
  const std::string first = std::ranges::min(headers, {}, &std::string::size);
  for (std::string directory = parent_of(first); is_inside(directory, top) && sketches.empty();
       directory = parent_of(directory)) {
    if (directory == top || is_searched(*plain_.part(Kind::headers), directory))
      sketches.push_back(start(document_name(first), Kind::headers, directory, top));
  }
  sketches.at(0).marker = below(first, sketches[0].paths[Kind::headers][0]);
}

std::vector<Sketch> Sketcher::of_tree(const TreeContents& tree, const std::string& top) {
  std::vector<Sketch> sketches;
  for (const Collected& binary : tree.binaries) {
    if (!kind_of_binary(binary) || context_.catalog.rules().is_stub_directory(parent_of(binary.path)))
      continue;
    const Strings& paths = tree.paths_of(context_.files.real(binary.path));
    const Claim claim = claim_on(context_, binary, paths);
    const bool is_lacking = claim.as == Claim::As::nothing
                                ? is_nvidias(context_, owners, binary, !installations.is_shared(top))
                                : claim.as == Claim::As::undeclared;
    // The catalog has the names of a site's own build, and lacks its place.
    if (is_lacking || (claim.as == Claim::As::declared &&
                       is_sites_own(start({}, claim.subject.part->kind, claim.path, top))))
      add_binary(sketches, binary, paths, top);
    if (!is_lacking && claim.as == Claim::As::nothing &&
        !is_runtime(context_, loaded_name(binary.info, binary.path)))
      skipped.push_back(binary.path);
  }
  Strings companions;
  for (const Sketch& sketch : sketches) append(companions, sketch.companions);
  std::erase_if(sketches, [&](const Sketch& sketch) {
    return !is_name(sketch.name) || std::ranges::any_of(companions, [&](const std::string& path) {
      return context_.files.same_file(path, sketch.paths.begin()->second[0]);
    });
  });
  add_loose_files(sketches, tree, top);
  if (sketches.empty() && tree.binaries.empty()) add_headers_alone(sketches, tree, top);
  for (Sketch& sketch : sketches) complete(sketch);
  return sketches;
}

}  // namespace nvfind
