#include "admin/author/tree_contents.hpp"

#include "base/path.hpp"
#include "base/wildcard.hpp"

namespace nvfind {

TreeContents::TreeContents(const Strings& directories, const std::string& target) {
  Files files;
  BinaryCollector collector(files);
  for (const auto& directory : directories) {
    walk(files, directory);
    collector.add_given(directory);
  }
  platform = target.empty() ? collector.commonest_platform() : target_platform({.target = target});
  warnings = collector.warnings;
  collector.keep_only(platform);
  binaries = std::move(collector.binaries);
  for (Collected& binary : binaries) {
    if (const std::string real = files.real(binary.path); has(by_real_[real], real)) binary.path = real;
  }
}

void TreeContents::walk(Files& files, const std::string& directory) {
  Strings names = files.list(directory).names;
  std::ranges::sort(names);
  for (const auto& name : names) {
    const std::string path = join_path(directory, name);
    if (files.is_directory(path) && files.real(path) == join_path(files.real(directory), name))
      walk(files, path);
    if (!files.is_file(path)) continue;
    by_name_.emplace(lower(name), paths.size());
    by_real_[files.real(path)].push_back(path);
    paths.push_back(path);
  }
}

Strings TreeContents::ending_in(const std::string& pattern) const {
  const std::string name = lower(name_of(pattern));
  const std::string start = name.substr(0, name.find_first_of("*?<"));
  Strings found;
  for (auto at = by_name_.lower_bound(start); at != by_name_.end() && at->first.starts_with(start); ++at) {
    if (strip_tail(paths[at->second], pattern, platform.letter_case())) found.push_back(paths[at->second]);
  }
  return found;
}

bool is_searched(const Part& part, const std::string& directory) {
  return std::ranges::any_of(
      part.directories({"wheel", "conda", "product", "root", "system"}),
      [&](const Named& tail) { return strip_tail(directory, tail.name, part.letter_case).has_value(); });
}

std::optional<Kind> kind_of_binary(const Collected& binary) {
  const std::string name = name_of(binary.path);
  if (binary.info.why_not_library.code == Why::is_program) return Kind::program;
  const bool has_library_name =
      is_dll_name(name) || (name.starts_with("lib") && link_name_of(name).ends_with(".so"));
  return !binary.info.why_not_library && has_library_name ? std::optional(Kind::library) : std::nullopt;
}

}  // namespace nvfind
