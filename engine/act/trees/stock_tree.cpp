#include "act/trees/stock_tree.hpp"

#include "act/build/library_path.hpp"
#include "act/trees/growing_set.hpp"
#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "decide/plan/subset.hpp"
#include "read/search/roots.hpp"

namespace nvfind {
namespace {

Strings own_header_patterns(const Part& headers) {
  Strings patterns = headers.own_headers;
  for (const Named& marker : patterns.empty() ? headers.files : std::vector<Named>()) {
    const std::string top = split(marker.name, "/").at(0);
    patterns.push_back(top == marker.name ? top.substr(0, top.rfind('.')) + "*" : top);
  }
  return patterns;
}

Strings sorted_names(Files& files, const std::string& directory) {
  DirectoryListing listing = files.list(directory);
  if (listing.problem) throw Error(cause<Why::cannot_copy>(directory, listing.problem));
  std::ranges::sort(listing.names);
  return std::move(listing.names);
}

}  // namespace

Strings files_beside(Files& files, const Part& part, const std::string& path) {
  Strings paths;
  for (const auto& pattern : part.beside)
    append(paths, expand_below(files, parent_of(files.real(path)), pattern));
  std::erase_if(paths,
                [&](const std::string& each) { return !files.is_file(each) && !files.is_directory(each); });
  return paths;
}

std::string StockTree::stock_name(const std::string& path) const {
  const std::string& libraries = rules_.dirs.at(Kind::library);
  return !rules_.library_link.empty() && is_inside(path, libraries)
             ? rules_.library_link + path.substr(libraries.size())
             : path;
}

/// The first file for a path stays, and two directories are merged.
void StockTree::put(const std::string& path, const std::string& source) {
  const std::string real = files_.real(source);
  const bool is_directory = files_.is_directory(real);
  if (!is_directory && !files_.is_file(real)) return;
  const auto merge = [&](const std::string& directory) {
    for (const auto& name : sorted_names(files_, directory))
      put(join_path(path, name), join_path(directory, name));
  };
  if (const auto known = items_.find(path); known != items_.end()) {
    const std::string first = known->second.source;
    if (!is_directory || first == real || !files_.is_directory(first)) return;
    items_.erase(known);
    merge(first);
  }
  const auto next = items_.lower_bound(path + "/");
  if (next == items_.end() || !next->first.starts_with(path + "/")) {
    items_.emplace(path, Item{real});
  } else if (is_directory) {
    merge(real);
  }
}

void StockTree::put_library(const std::string& folder, const std::string& name, const std::string& source) {
  put(join_path(folder, name), source);
  if (!is_dll_name(name) && link_name_of(name) != name)
    items_.emplace(join_path(folder, link_name_of(name)), Item{files_.real(source), name});
}

std::string StockTree::add(const File& file) {
  Context& context = session_.context;
  const auto subject = subject_of(context.catalog, file);
  std::string folder = file.stub ? rules_.stubs : rules_.dirs.at(file.kind);
  const Majors majors = cuda_of(file).majors;
  for (const Named& place : subject && !file.stub ? subject->part->place : std::vector<Named>()) {
    if (!majors.within(place.cuda)) continue;
    folder = place.name;
    break;
  }
  if (file.kind == Kind::headers) {
    if (subject) includes_.push_back({*subject, file.path, folder});
    return folder;
  }
  const std::string name = file.kind == Kind::library ? asked_name(file) : name_of(file.stamp.path);
  if (file.kind != Kind::library || file.role == Role::system) {
    put(join_path(folder, name), file.path);
  } else {
    put_library(folder, file.stub ? link_name_of(name) : name, file.path);
  }
  if (file.kind == Kind::library && is_dll_name(name)) {
    if (const auto import = import_library_of(context, file, {}))
      put(join_path(rules_.dirs.at(Kind::static_library), name_of(*import)), *import);
  }
  for (const auto& path : subject ? files_beside(files_, *subject->part, file.path) : Strings())
    put(join_path(folder, name_of(path)), path);
  return join_path(folder, file.stub ? link_name_of(name) : name);
}

void StockTree::add_stub(Subject driver) {
  Context& context = session_.context;
  if (context.target.platform.is_windows()) {
    Strings roots;
    for (const Include& include : includes_) roots.push_back(parent_of(include.source));
    if (const auto import = import_library_of(context, {driver.entry->name, {}, {}, {}, {}, {}, {}}, roots))
      put(join_path(rules_.dirs.at(Kind::static_library), name_of(*import)), *import);
    return;
  }
  for (const Place& place : stub_places(context, driver).list) {
    const std::string path = join_path(place.directory, place.file);
    // A link there may lead to the real driver.
    if (files_.is_file(path) && context.catalog.rules().is_stub_directory(parent_of(files_.real(path))) &&
        !context.binaries.library(path).refusal)
      put(join_path(rules_.stubs, place.file), path);
  }
}

const Entry* StockTree::owner_of(const std::string& header) {
  Catalog& catalog = session_.context.catalog;
  if (header_patterns_.empty()) {
    for (const auto& name : catalog.names()) {
      const Entry* entry = catalog.find_if_sound(name);
      const Part* headers = entry != nullptr ? entry->part(Kind::headers) : nullptr;
      for (const auto& pattern : headers != nullptr ? own_header_patterns(*headers) : Strings())
        header_patterns_.emplace_back(pattern, entry);
    }
    std::ranges::stable_sort(header_patterns_, std::greater(),
                             [](const auto& each) { return each.first.size(); });
  }
  const auto [known, is_new] = owners_.try_emplace(header);
  for (auto each = header_patterns_.begin();
       is_new && known->second == nullptr && each != header_patterns_.end(); ++each) {
    if (matches(each->first, header, session_.context.letter_case)) known->second = each->second;
  }
  return known->second;
}

/// It has other software's headers too.
bool StockTree::is_shared(const std::string& directory) {
  Installations& installations = session_.context.installations;
  const std::string root = parent_of(directory);
  return has_system_headers(files_, directory) || installations.is_shared(root) ||
         installations.is_conda(root) ||
         (name_of(root) == "Library" && session_.context.target.platform.is_windows());
}

/// A directory may also hold the headers of a component that the set has from elsewhere, or has left out.
void StockTree::put_headers(const Include& include, bool only_its_own) {
  const bool takes_strays = !only_its_own && !is_shared(include.source);
  for (const auto& name : sorted_names(files_, include.source)) {
    const Entry* owner = owner_of(name);
    const auto is_from_here = [&](const Include& other) {
      return other.subject.entry == owner && is_inside(other.source, include.source);
    };
    bool is_wanted = takes_strays && !has(rules_.not_headers, name);
    if (owner != nullptr)
      is_wanted =
          only_its_own ? owner == include.subject.entry : std::ranges::any_of(includes_, is_from_here);
    if (is_wanted) put(join_path(include.folder, name), join_path(include.source, name));
  }
}

void StockTree::list_copies(const std::string& path, const std::string& source, Strings above,
                            std::vector<BundledFile>& all) {
  if (files_.is_file(source)) return all.push_back({files_.openable(source), path, files_.info(source).size});
  if (!files_.is_directory(source) || has(above, files_.real(source))) return;  // A link may lead back up.
  above.push_back(files_.real(source));
  for (const auto& name : sorted_names(files_, source)) {
    if (!has(rules_.not_headers, name))
      list_copies(join_path(path, name), join_path(source, name), above, all);
  }
}

std::vector<BundledFile> StockTree::finish(bool copy) {
  for (const Include& include : includes_) put_headers(include, true);
  std::set<std::pair<std::string, std::string>> done;
  for (const Include& include : includes_) {
    if (done.emplace(include.source, include.folder).second) put_headers(include, false);
  }
  std::vector<BundledFile> all;
  for (const auto& [path, item] : items_) {
    if (copy && item.sibling.empty()) {
      list_copies(path, item.source, {}, all);
    } else {
      all.push_back({item.source, path, 0, item.sibling.empty() ? item.source : item.sibling});
    }
  }
  const std::string& libraries = rules_.dirs.at(Kind::library);
  const auto next = items_.lower_bound(libraries + "/");
  if (!rules_.library_link.empty() && next != items_.end() && next->first.starts_with(libraries + "/"))
    all.push_back({{}, rules_.library_link, 0, libraries});
  return all;
}

}  // namespace nvfind
