// `catalog new`.
#include <system_error>
#include <utility>

#include "admin/author/draft_writer.hpp"
#include "admin/author/major_writer.hpp"
#include "base/fault.hpp"
#include "base/path.hpp"
#include "decide/plan/session.hpp"
#include "read/system/durable.hpp"
#include "read/system/output_file.hpp"

namespace nvfind {
namespace {

/// The catalog and the search for the files' own platform, so that an entry for another can be drafted here.
struct DraftSetting {
  DraftSetting(const Options& given, Platform platform, Majors assumed = Majors::none())
      : options(for_platform(given, platform)), catalog(find_layers(given), platform, assumed) {}

  static Options for_platform(Options given, Platform platform) {
    given.target = platform.name();
    return given;
  }

  Options options;
  Catalog catalog;
  Session session{options, catalog};
  Context& context = session.context;
  Sketcher sketcher{context};
};

/// Throws unless the file is a sound library or program.
Collected binary_to_draft(const std::string& given, const Options& options) {
  Files files;
  BinaryCollector collector(files);
  const std::string path = files.enter(given);
  if (!files.is_directory(path)) fault_of([&] { collector.add_given(path); });
  if (!collector.binaries.empty() && kind_of_binary(collector.binaries[0]) == Kind::program)
    return collector.binaries[0];
  DraftSetting setting(options, collector.commonest_platform());
  const Binary& binary = setting.context.binaries.library(path);
  if (binary.refusal) throw Error(cause<Why::bad_path>(given, binary.refusal));
  return {path, binary.info};
}

[[noreturn]] void throw_nothing_to_draft(const std::string& path, const Strings& skipped) {
  if (skipped.empty())
    throw Error(cause<Why::nothing_to_draft>(path),
                step::command({"nvfind", "catalog", "verify", "--prefix", path}));
  Strings names;
  for (const auto& file : skipped) add_once(names, name_of(file));
  const auto library =
      std::ranges::find_if(skipped, [](const std::string& file) { return name_of(file).starts_with("lib"); });
  throw Error(cause<Why::only_others_to_draft>(path, join_some(names, 4)),
              cat("to draft one, name its file, as in `nvfind catalog new ",
                  command_words({library != skipped.end() ? *library : skipped[0]}), "`"));
}

}  // namespace

CatalogText draft_entry(const std::string& library_path, const Options& options) {
  const Collected binary = binary_to_draft(library_path, options);
  DraftSetting setting(options, platform_of(binary.info.abi).value_or(Platform::host()));
  CatalogText text =
      draft::write_entry(setting.context, setting.sketcher, setting.sketcher.of_file(binary), {});
  text.sources = {binary.path};
  return text;
}

Drafts draft_entries(const std::string& path, const Options& options) {
  Files files;
  if (path.empty() || !files.is_directory(files.enter(path))) return {{draft_entry(path, options)}};
  const std::string top = files.real(files.enter(path));
  const TreeContents tree({top}, options.target);
  DraftSetting shipped(options, tree.platform);
  const auto major = major_to_draft(shipped.context, tree, top);
  DraftSetting setting(options, tree.platform, major ? Majors::only(*major) : Majors::none());
  std::vector<Sketch> sketches = setting.sketcher.of_tree(tree, top);
  Drafts drafts{{}, true};
  if (major) {
    const std::vector<MajorFile> own =
        files_of_major(setting.context, setting.sketcher.owners, tree, top, *major);
    drafts.entries = draft::write_major(setting.context, setting.sketcher.owners, own, *major, sketches);
    if (shipped.catalog.rules().is_beyond(Majors::only(*major)))
      append(drafts.entries, draft::write_major_rules(setting.context, own, *major, top));
  }
  for (const Sketch& sketch : sketches)
    drafts.entries.push_back(draft::write_entry(setting.context, setting.sketcher, sketch, sketches));
  if (drafts.entries.empty()) throw_nothing_to_draft(path, setting.sketcher.skipped);
  append(drafts.entries[0].warnings, tree.warnings);
  return drafts;
}

void save_drafts(Drafts& drafts, const std::string& directory) {
  if (directory.empty()) throw Error(cause<Why::destination_unnamed>("directory"));
  Files files;
  const std::string top = files.enter(directory);
  const Layer layer = Layer::open(LayerRole::argument, top);
  for (const CatalogText& text : drafts.entries) {
    const DocumentId id = identify(text.name + ".yaml").value_or(DocumentId{Document::entry, text.name});
    if (const Strings taken = layer.paths(id.type, id.name); !taken.empty())
      throw Error(cause<Why::draft_exists>(taken[0]),
                  "name another directory, or leave out --to and merge the text by hand");
  }
  try {
    for (const CatalogText& text : drafts.entries) {
      const std::string path = join_path(top, text.name + ".yaml");
      durable::make_directories(parent_of(path));
      durable::add_file(path, text.yaml);
      drafts.saved.push_back(path);
    }
  } catch (const std::system_error& failure) {
    for (const auto& path : std::exchange(drafts.saved, {})) disk::remove_quietly(path);
    throw Error(cause<Why::output_unwritable>(directory, failure.code().message()),
                step::let_write(failure.code(), top));
  }
}

}  // namespace nvfind
