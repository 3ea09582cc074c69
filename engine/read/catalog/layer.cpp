#include "read/catalog/layer.hpp"

#include <map>
#include <mutex>

#include "base/path.hpp"
#include "read/catalog/embedded.hpp"
#include "read/catalog/yaml.hpp"
#include "read/system/input_file.hpp"

namespace nvfind {
namespace {

constexpr std::string_view embedded_directory = "(built in)";

/// Where the built-in catalog has a document; empty if it has not.
std::string usual_path(Document type, const std::string& name) {
  const std::string tail = cat("/", name, ".yaml");
  for (const EmbeddedFile& file : embedded_catalog()) {
    const std::string_view own = file.path();
    if (own.size() < tail.size() || own[own.size() - tail.size()] != '/' ||
        !same_text(own.substr(own.size() - tail.size()), tail, Case::folded))
      continue;
    std::string path(own);
    if (const auto id = identify(path); id && id->type == type) return path;
  }
  return {};
}

}  // namespace

std::string_view to_string(LayerRole role) {
  constexpr std::array names = {"bundled",  "update", "site",     "user",
                                "variable", "option", "argument", "context"};
  return names.at(static_cast<std::size_t>(role));
}

struct Layer::Names {
  std::mutex mutex;
  bool is_listed = false;
  LayerIndex index;
  /// The usual paths that are there. Reading a file is what shows that, and it waits here for `read`.
  std::map<std::string, std::shared_ptr<const SourceFile>> usual;
};

Layer::Layer(LayerRole role, std::string directory)
    : role_(role), directory_(std::move(directory)), names_(std::make_shared<Names>()) {}

Layer Layer::open(LayerRole role, const std::string& directory) {
  Layer layer(role, directory);
  layer.names_->index.scan(directory, layer.warnings_);
  layer.names_->is_listed = true;
  return layer;
}

Layer Layer::bundled(const std::string& directory) { return {LayerRole::bundled, directory}; }

Layer Layer::embedded() { return bundled(std::string(embedded_directory)); }

Layer Layer::of_files(const Strings& paths) {
  Layer layer(LayerRole::argument, {});
  for (const auto& path : paths) {
    const std::string parts = "/" + below(path, {});
    const auto search = parts.rfind("/search/");
    const bool is_search_file = search != std::string::npos && identify(parts.substr(search + 1));
    layer.names_->index.add(is_search_file ? parent_of(parts.substr(search + 1)) : "", parent_of(path),
                            {name_of(path)});
  }
  layer.names_->index.finish();
  layer.names_->is_listed = true;
  return layer;
}

const LayerIndex& Layer::index() const {
  const std::scoped_lock lock(names_->mutex);
  if (names_->is_listed) return names_->index;
  if (directory_ == embedded_directory) {
    for (const EmbeddedFile& file : embedded_catalog())
      names_->index.add(parent_of(file.path()), join_path(directory_, parent_of(file.path())),
                        {name_of(file.path())});
    names_->index.finish();
  } else {
    std::vector<Warning> left_to_validation;
    names_->index.scan(directory_, left_to_validation);
  }
  names_->is_listed = true;
  return names_->index;
}

Version Layer::version() const {
  CatalogProblems ignored;
  const auto file = read(join_path(directory_, "VERSION"), ignored);
  // One word is a YAML document too, and the parser knows the encodings.
  const NodePtr word = file ? parse_yaml(file, ignored) : nullptr;
  return word ? Version::whole(trim(word->text)) : Version();
}

Strings Layer::paths(Document type, const std::string& name) const {
  {
    const std::scoped_lock lock(names_->mutex);
    if (const std::string usual = names_->is_listed ? "" : usual_path(type, name); !usual.empty()) {
      const std::string path = join_path(directory_, usual);
      if (names_->usual.contains(path)) return {path};
      CatalogProblems left_to_read;
      if (auto file = read_anew(path, left_to_read))
        return {names_->usual.emplace(path, std::move(file)).first->first};
    }
  }
  return index().paths(type, name);
}

std::vector<DocumentId> Layer::documents(std::optional<Document> type) const {
  return index().documents(type);
}

std::shared_ptr<const SourceFile> Layer::read(const std::string& path, CatalogProblems& problems) const {
  const std::scoped_lock lock(names_->mutex);
  const auto waiting = names_->usual.find(path);
  return waiting != names_->usual.end() && waiting->second ? std::move(waiting->second)
                                                           : read_anew(path, problems);
}

std::shared_ptr<const SourceFile> Layer::peek(const std::string& path) const {
  CatalogProblems left_to_read;
  const auto file = read(path, left_to_read);
  const std::scoped_lock lock(names_->mutex);
  return names_->usual[path] = file;
}

std::shared_ptr<const SourceFile> Layer::read_anew(const std::string& path, CatalogProblems& problems) const {
  if (directory_ == embedded_directory) {
    const std::string_view relative = std::string_view(path).substr(embedded_directory.size() + 1);
    const auto found = std::ranges::find(embedded_catalog(), relative, &EmbeddedFile::path);
    if (found == embedded_catalog().end()) return nullptr;
    return std::make_shared<SourceFile>(SourceFile{path, std::string(found->text())});
  }
  const InputFile file(path);
  const Cause problem =
      file.size() > most_catalog_bytes ? cause<Why::too_large>(most_catalog_bytes >> 20U) : file.problem();
  if (!problem) return std::make_shared<SourceFile>(SourceFile{path, file.read(0, most_catalog_bytes)});
  problems.push_back({path, 1, 1, "the file " + to_string(problem), {}});
  return nullptr;
}

}  // namespace nvfind
