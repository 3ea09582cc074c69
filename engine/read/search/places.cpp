// From roots to their directories.
#include "read/search/places.hpp"

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "read/search/roots.hpp"

namespace nvfind {
namespace {

Strings linked_roots(Context& context, const std::string& root) {
  Files& files = context.files;
  Strings linked;
  for (const auto& [tail, others] : context.catalog.rules().linked_roots) {
    std::string version;
    if (!strip_tail(files.real(root), tail, context.letter_case, &version)) continue;
    for (const auto& other : others) {
      for (const auto& path :
           expand_below(files, files.real(root), replace_all(other, "<version>", version))) {
        if (files.is_directory(path)) add_once(linked, path);
      }
    }
  }
  return linked;
}

}  // namespace

Strings Place::names(const Part& part) const {
  if (file.empty()) return part.file_names();
  return {escape_wildcards(file)};
}

void add_root(Context& context, const std::string& root, const std::vector<Named>& directories, Place like,
              Places& places) {
  if (!context.files.is_directory(root)) {
    like.root = like.directory = root;
    places.list.push_back(std::move(like));
    return;
  }
  const auto [known, is_new] = context.seen.linked_roots.try_emplace(root);
  if (is_new) {
    known->second = {root};
    append(known->second, linked_roots(context, root));
  }
  places.list.reserve(std::max(places.list.capacity(), directories.size()));
  // Nearly all entries are absent from nearly all roots, and one missing directory says as much as ten.
  const bool is_terse = like.step == Step::source && context.query.detail == Detail::survey;
  const auto is_simply_missing = [&](const std::string& path) {
    const FileInfo& info = context.files.info(path);
    return info.type == FileType::missing && !info.problem;
  };
  for (const auto& each : known->second) {
    like.root = each;
    const std::size_t first = places.list.size();
    for (const Named& directory : directories) {
      for (auto& path : expand_below(context.files, each, directory.name, directory.mark)) {
        if (is_terse && places.list.size() > first && is_simply_missing(path)) continue;
        like.directory = std::move(path);
        places.list.push_back(like);
      }
    }
  }
}

bool add_pattern(Context& context, const Root& pattern, const std::vector<Named>& directories, Place like,
                 Places& places, Label label) {
  const Expansion& expansion = expand_root(context, pattern);
  append(places.warnings, expansion.warnings);
  if (label == Label::variable && !expansion.variable.empty()) like.found_via = expansion.variable;
  for (const auto& root : expansion.directories) add_root(context, root, directories, like, places);
  if (expansion.directories.empty()) {
    like.note = expansion.why_none;
    places.list.push_back(std::move(like));
  }
  return !expansion.unset;
}

}  // namespace nvfind
