#include "read/catalog/layer_index.hpp"

#include <map>

#include "base/path.hpp"
#include "read/system/disk.hpp"

namespace nvfind {
namespace {

/// Empty if it is not a YAML file's name.
std::string_view without_extension(std::string_view name) {
  for (const std::string_view extension : {".yaml", ".yml"}) {
    const std::size_t length = name.size() - std::min(name.size(), extension.size());
    if (same_text(name.substr(length), extension, Case::folded)) return name.substr(0, length);
  }
  return {};
}

}  // namespace

std::string document_name(const std::string& path) {
  const std::string name = name_of(path);
  return name.substr(0, name.rfind('.'));
}

bool is_leftover(const std::string& file_name) {
  if (file_name.starts_with('.') || file_name.starts_with('#') || file_name.ends_with('~')) return true;
  const std::string extension = file_name.substr(std::min(file_name.rfind('.'), file_name.size()));
  return extension.starts_with(".dpkg-") || extension.starts_with(".rpm") ||
         has(Strings{".bak", ".orig", ".old", ".save", ".swp", ".tmp", ".rej"}, lower(extension));
}

std::optional<DocumentId> identify(const std::string& relative_path) {
  std::string name(without_extension(name_of(relative_path)));
  if (!is_name(name)) return std::nullopt;
  const std::string folder = parent_of(relative_path);
  if (folder == "search/sources") return DocumentId{Document::source, std::move(name)};
  if (folder == "search/layouts") return DocumentId{Document::layout, std::move(name)};
  if (folder == "search" && lower(name) == "order") return DocumentId{Document::order, std::move(name)};
  if (folder == "search" && has(Strings{"rules", "rules.windows", "rules.python", "rules.toolkit",
                                        "rules.programs", "rules.gpus", "rules.machine"},
                                lower(name)))
    return DocumentId{Document::rules, std::move(name)};
  if (folder == "search" || has(folder, '/') || folder.starts_with('.')) return std::nullopt;
  return DocumentId{Document::entry, std::move(name)};
}

void LayerIndex::scan(const std::string& directory, std::vector<Warning>& warnings) {
  scan_folder(directory, {}, warnings);
  finish();
}

void LayerIndex::scan_folder(const std::string& top, const std::string& folder,
                             std::vector<Warning>& warnings) {
  const std::string directory = join_path(top, folder);
  DirectoryListing listing = disk::list(directory);
  if (listing.problem) {
    warnings.push_back(as_warning(cause<Why::catalog_unreadable>(directory, listing.problem),
                                  step::let_all_read(directory, true)));
  }
  for (const auto& name : listing.names) {
    const bool may_be_folder =
        (folder.empty() || folder == "search") && without_extension(name).empty() && name != "VERSION";
    if (may_be_folder && !is_leftover(name))
      scan_folder(top, folder.empty() ? name : join_path(folder, name), warnings);
  }
  add(folder, directory, std::move(listing.names));
}

void LayerIndex::add(const std::string& folder, const std::string& directory, Strings names) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (const std::string_view stem = without_extension(names[i]); !stem.empty())
      items_.push_back(
          {folded_hash(stem), static_cast<std::uint32_t>(folders_.size()), static_cast<std::uint32_t>(i)});
  }
  folders_.push_back({folder, directory, std::move(names)});
}

void LayerIndex::finish() { std::ranges::sort(items_, {}, &Item::hash); }

std::optional<DocumentId> LayerIndex::id_of(const Item& item) const {
  const Folder& folder = folders_[item.folder];
  return identify(folder.relative.empty() ? folder.names[item.name]
                                          : join_path(folder.relative, folder.names[item.name]));
}

Strings LayerIndex::paths(Document type, const std::string& name) const {
  Strings paths;
  for (const Item& item : std::ranges::equal_range(items_, folded_hash(name), {}, &Item::hash)) {
    const auto id = id_of(item);
    if (id && id->type == type && same_text(id->name, name, Case::folded))
      paths.push_back(join_path(folders_[item.folder].directory, folders_[item.folder].names[item.name]));
  }
  std::ranges::sort(paths);
  return paths;
}

std::vector<DocumentId> LayerIndex::documents(std::optional<Document> type) const {
  std::map<std::pair<Document, std::string>, DocumentId> by_name;
  for (const Item& item : items_) {
    // A large layer is mostly entries.
    if (type && type != Document::entry && !folders_[item.folder].relative.starts_with("search")) continue;
    const auto id = id_of(item);
    if (!id || id->type != type.value_or(id->type)) continue;
    const auto [known, is_new] = by_name.try_emplace({id->type, lower(id->name)}, *id);
    known->second.name = std::min(known->second.name, id->name);
  }
  std::vector<DocumentId> all;
  all.reserve(by_name.size());
  for (auto& [key, id] : by_name) all.push_back(std::move(id));
  return all;
}

}  // namespace nvfind
