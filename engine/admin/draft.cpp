#include "admin/render.hpp"
#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "binary/elf.hpp"
#include "binary/pe.hpp"
#include "catalog/yaml.hpp"
#include "inspect/links.hpp"
#include "search/context.hpp"
#include "system/input_file.hpp"

namespace nvfind {
namespace {

NodePtr scalar(std::string text) {
  return std::make_shared<Node>(Node{Node::Type::scalar, {}, std::move(text), {}});
}

NodePtr list(const Strings& texts) {
  Node node{Node::Type::list, {}, {}, {}};
  for (const auto& text : texts) node.fields.push_back({{}, {}, scalar(text)});
  return std::make_shared<Node>(std::move(node));
}

NodePtr map(std::vector<Field> fields) {
  return std::make_shared<Node>(Node{Node::Type::map, {}, {}, std::move(fields)});
}

/// A root has no escapes, so a character that would mean something in one is matched with `?`.
std::string as_root(std::string directory) {
  std::ranges::replace_if(
      directory, [](char c) { return has(std::string_view("$*<,"), c) || is_control(c); }, '?');
  return directory;
}

/// The name that programs ask for, if the directory has the library under it.
std::string name_to_declare(Files& files, const std::string& path, const std::string& soname) {
  return !soname.empty() && files.same_file(join_path(parent_of(path), soname), path) ? soname
                                                                                      : name_of(path);
}

/// That of the file itself, so that an entry for another platform can be drafted here.
Platform platform_of_file(const std::string& path) {
  const InputFile file(path);
  try {
    return platform_of((starts_as_pe(file) ? read_pe(file) : read_elf(file)).machine)
        .value_or(Platform::host());
  } catch (const Malformed&) {
    return Platform::host();
  }
}

Strings map_needs(Context& context, const Requester& library, std::vector<Warning>& warnings) {
  Strings entries;
  for (const auto& needed : library.info->needed) {
    if (const auto subject = context.catalog.find_declaring(needed)) {
      add_once(entries, subject->entry->name);
    } else if (!context.loader.reach(needed, {library}) && !is_runtime(context, needed)) {
      warnings.push_back(as_warning(cause<Why::need_in_no_entry>(library.path, needed),
                                    "make an entry for that library too"));
    }
  }
  return entries;
}

}  // namespace

CatalogText draft_entry(const std::string& library_path, const Options& options) {
  const std::string path = Files().enter(library_path);
  Options for_file = options;
  const Platform platform = platform_of_file(path);
  for_file.target = platform.name();
  Catalog catalog(find_layers(options), platform);
  Context context(for_file, catalog);
  Files& files = context.files;
  const Binary& binary = context.binaries.library(path);
  if (binary.refusal) throw Error(cause<Why::bad_path>(library_path, binary.refusal));
  const std::string file_name = name_to_declare(files, path, loaded_name(binary.info, path));
  const std::string name = stem_of(file_name);
  if (!is_name(name)) throw Error(cause<Why::bad_entry_name>(name));

  std::string root = parent_of(path);
  for (const char* folder : {"lib", "lib64", "bin", "bin/x64", "bin/arm64"}) {
    const bool is_usual = std::string_view(folder).starts_with(platform.is_windows() ? "bin" : "lib");
    if (is_usual) root = strip_tail(parent_of(path), folder, platform.letter_case()).value_or(root);
  }
  std::vector<Warning> warnings;
  Strings notes;
  const Strings needs = map_needs(context, {path, &binary.info}, warnings);
  std::vector<Field> fields = {{"format", {}, scalar(cat(catalog_format))}};
  std::vector<Field> library = {{std::string(platform.os_name()), {}, list({file_name})}};
  // Only what ships with nvfind is sure to lie below the layer that the entry is saved in.
  const auto ships = [&](const Layer& layer) {
    return layer.is_shipped() && !layer.paths(Document::entry, name).empty();
  };
  if (std::ranges::any_of(catalog.layers().stack, ships)) {
    // Its other releases have other needs, and a file's own needs are followed without being declared.
    fields.push_back({"extends", {}, scalar("true")});
    notes.push_back(cat("It adds this copy of ", file_name, " to the bundled entry."));
    if (!needs.empty()) notes.push_back(cat("Its needs (", join(needs, ", "), ") are read from the file."));
    if (catalog.find_declaring(file_name)) library.clear();
  } else if (!needs.empty()) {
    library.push_back({"requires", {}, list(needs)});
  }
  fields.push_back({"roots", {}, list({as_root(root)})});
  if (!library.empty()) fields.push_back({"library", {}, map(library)});
  if (files.is_file(join_path(root, cat("include/", name, ".h"))))
    fields.push_back({"headers", {}, map({{"marker", {}, scalar(name + ".h")}})});

  // Read back, so that what is printed is known to be a sound file.
  CatalogProblems problems;
  std::string yaml;
  for (const auto& note : notes) yaml += cat("# ", printable(note), "\n");
  yaml += write_yaml(*map(fields));
  const NodePtr node = read_document(std::make_shared<SourceFile>(SourceFile{name + ".yaml", yaml}),
                                     Document::entry, problems);
  if (!problems.empty()) throw BadCatalog(problems);
  CatalogText text = render(name, {path}, node, Document::entry);
  text.yaml = yaml;
  text.warnings = std::move(warnings);
  return text;
}

}  // namespace nvfind
