#include "read/search/pyenv.hpp"

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "read/search/roots.hpp"

namespace nvfind {
namespace {

/// The first word of each line that is no comment.
Strings versions_in_file(Files& files, const std::string& path) {
  constexpr std::size_t longest = 4096;
  Strings versions;
  for (const auto& line : split(files.read(path, longest).value_or(""), "\r\n")) {
    if (const Strings words = split(line, " \t"); !words.empty() && words[0][0] != '#')
      versions.push_back(words[0]);
  }
  return versions;
}

/// A variable, the nearest project's file, or the global one.
Strings chosen_versions(Context& context, const std::string& root) {
  Files& files = context.files;
  if (const auto value = context.environment.get("PYENV_VERSION")) return split(*value, ":");
  for (std::string directory = files.try_enter("."); !directory.empty(); directory = parent_of(directory)) {
    const std::string path = join_path(directory, ".python-version");
    if (files.is_file(path)) return versions_in_file(files, path);
    if (directory == files.root() || directory == parent_of(directory)) break;
  }
  return versions_in_file(files, join_path(root, "version"));
}

}  // namespace

bool has_pyenv_shims(Files& files, const std::string& directory) {
  return name_of(directory) == "shims" && files.is_directory(join_path(parent_of(directory), "versions"));
}

std::string pyenv_prefix(Context& context, const std::string& shims) {
  const std::string versions = join_path(parent_of(shims), "versions");
  for (const auto& version : chosen_versions(context, parent_of(shims))) {
    if (version == "system") break;
    // 3.12 stands for the newest 3.12.N.
    for (const auto& pattern : {escape_wildcards(version), escape_wildcards(version) + ".<version>"}) {
      for (const auto& prefix : expand_below(context.files, versions, pattern)) {
        if (context.files.is_directory(prefix)) return prefix;
      }
    }
  }
  return {};
}

}  // namespace nvfind
