#include "act/trees/tree_aids.hpp"

#include <nvfind/text.hpp>

#include "base/path.hpp"

namespace nvfind {
namespace {

/// In the libraries' directory, where no loader looks.
constexpr const char* link_only_folder = "link-only";

/// CMake asks it for its version, and otherwise takes the toolkit of any other compiler on PATH.
std::string stand_in_for(const std::string& compiler, const std::string& cuda, const std::string& fix) {
  const std::string version = has(cuda, '.') ? cuda : cuda + ".0";
  const std::string refusal =
      cat("nvfind: this toolkit of CUDA ", cuda, " has no ", compiler, "; fix: ", fix);
  return cat("#!/bin/sh\n", stand_in_mark, "\ncase $1 in --version | -V) echo ",
             shell_quote(cat("No compiler, release ", version, ", V", version, ".0")), " && exit ;; esac\n",
             "printf '%s\\n' ", shell_quote(refusal), " >&2\nexit 1\n");
}

}  // namespace

void TreeAids::note(const File& file, const std::string& path) {
  if (!file.request.empty()) paths_[file.request] = path;
  if (file.kind != Kind::program || file.name != rules_.compiler) return;
  has_compiler_ = true;
  has_systems_compiler_ = context_.installations.is_shared(parent_of(parent_of(file.path)));
}

bool TreeAids::can_do_without_files() const {
  return std::ranges::none_of(misses_, [](const CompilerMiss& miss) { return miss.need->is_linked; });
}

void TreeAids::add_files(DirectoryContents& contents, const Toolkit& toolkit) const {
  if (context_.target.platform.is_windows() || Platform::host().is_windows()) return;
  for (const auto& name : rules_.unlinked) {
    const auto path = paths_.find(name);
    const auto file = path == paths_.end()
                          ? contents.files.end()
                          : std::ranges::find(contents.files, path->second, &BundledFile::path);
    if (file == contents.files.end() || file->link.empty()) continue;
    contents.scripts[file->path] = cat("#!/bin/sh\nexec ", shell_quote(file->link), " \"$@\"\n");
    file->path = link_behind_script(file->path);
  }
  const auto missing = std::ranges::find(toolkit.missing, rules_.compiler, &Omission::request);
  if (!has_compiler_ && toolkit.cuda && missing != toolkit.missing.end())
    contents.scripts[join_path(rules_.dirs.at(Kind::program), rules_.compiler)] =
        stand_in_for(rules_.compiler, *toolkit.cuda, missing->fix);
  // A linker script, so that the tree holds neither the driver nor a path of this machine's.
  for (const CompilerMiss& miss : misses_) {
    const std::string name = name_of(miss.unlinkable);
    if (miss.need->is_linked)
      contents.texts[cat(rules_.dirs.at(Kind::library), "/", link_only_folder, "/", link_name_of(name))] =
          cat("INPUT(", name, ")\n");
  }
}

void TreeAids::add_variables(Toolkit& toolkit, const std::string& libraries) const {
  const std::string& root = toolkit.directory;
  Strings for_linker;
  for (const CompilerMiss& miss : misses_) {
    const auto path = paths_.find(miss.subject.request());
    if (miss.need->is_linked)
      add_once(for_linker, join_path(root, cat(rules_.dirs.at(Kind::library), "/", link_only_folder)));
    if (!miss.need->variable.empty() && path != paths_.end())
      toolkit.variables[miss.need->variable] =
          value_for(context_, *miss.need, join_path(root, path->second), root);
  }
  // A distribution's compiler is a script that leaves headers and libraries to the host compiler's search.
  if (has_systems_compiler_) {
    toolkit.settings.push_back({"CPATH", {join_path(root, rules_.dirs.at(Kind::headers))}});
    for_linker.push_back(libraries);
  }
  if (!for_linker.empty()) toolkit.settings.push_back({"LIBRARY_PATH", for_linker});
}

}  // namespace nvfind
