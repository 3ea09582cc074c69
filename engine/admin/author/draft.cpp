// `catalog new`.
#include <system_error>
#include <utility>

#include "admin/author/draft_writer.hpp"
#include "base/fault.hpp"
#include "base/path.hpp"
#include "decide/plan/session.hpp"
#include "read/system/durable.hpp"
#include "read/system/output_file.hpp"

namespace nvfind {
namespace {

/// The catalog and the search for the files' own platform, so that an entry for another can be drafted here.
struct DraftSetting {
  DraftSetting(const Options& given, Platform platform)
      : options(for_platform(given, platform)), catalog(find_layers(given), platform) {}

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

}  // namespace

CatalogText draft_entry(const std::string& library_path, const Options& options) {
  const Collected binary = binary_to_draft(library_path, options);
  DraftSetting setting(options, platform_of(binary.info.abi).value_or(Platform::host()));
  CatalogText text = write_draft(setting.context, setting.sketcher, setting.sketcher.of_file(binary), {});
  text.sources = {binary.path};
  return text;
}

Drafts draft_entries(const std::string& path, const Options& options) {
  Files files;
  if (path.empty() || !files.is_directory(files.enter(path))) return {{draft_entry(path, options)}};
  const std::string top = files.real(files.enter(path));
  const TreeContents tree({top}, options.target);
  DraftSetting setting(options, tree.platform);
  const std::vector<Sketch> sketches = setting.sketcher.of_tree(tree, top);
  if (sketches.empty())
    throw Error(cause<Why::nothing_to_draft>(path),
                step::command({"nvfind", "catalog", "verify", "--prefix", path}));
  Drafts drafts{{}, true};
  drafts.entries.reserve(sketches.size());
  for (const Sketch& sketch : sketches)
    drafts.entries.push_back(write_draft(setting.context, setting.sketcher, sketch, sketches));
  append(drafts.entries[0].warnings, tree.warnings);
  return drafts;
}

void save_drafts(Drafts& drafts, const std::string& directory) {
  if (directory.empty()) throw Error(cause<Why::destination_unnamed>("directory"));
  Files files;
  const std::string top = files.enter(directory);
  const Layer layer = Layer::open(LayerRole::argument, top);
  for (const CatalogText& text : drafts.entries) {
    if (const Strings taken = layer.paths(Document::entry, text.name); !taken.empty())
      throw Error(cause<Why::draft_exists>(taken[0]),
                  "name another directory, or leave out --to and merge the text by hand");
  }
  try {
    durable::make_directories(top);
    for (const CatalogText& text : drafts.entries) {
      const std::string path = join_path(top, text.name + ".yaml");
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
