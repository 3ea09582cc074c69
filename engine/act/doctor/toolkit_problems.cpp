// The trees that `nvfind toolkit` has made: those that the variables name, and those in the user's cache.
#include "act/doctor/survey.hpp"
#include "act/json/saved_plan.hpp"
#include "act/trees/trees.hpp"
#include "base/path.hpp"

namespace nvfind {

void find_toolkit_problems(Context& context, Findings& findings) {
  Files& files = context.files;
  Strings named;
  for (const auto& variable : context.catalog.rules().toolkit_variables) {
    if (const auto value = context.environment.get(variable))
      add_once(named, files.real(files.enter(*value)));
  }
  Strings trees = named;
  const std::string given =
      files.has_sysroot() || context.options.isolated ? "" : toolkit_cache(context.options);
  const std::string cache = given.empty() ? "" : files.real(files.enter(given));
  for (const auto& name : cache.empty() ? Strings() : files.list(cache).names)
    add_once(trees, join_path(cache, name));
  std::ranges::sort(trees);
  for (const auto& tree : trees) {
    if (!files.is_file(join_path(tree, toolkit_manifest))) continue;
    Manifest manifest = read_manifest(join_path(tree, toolkit_manifest));
    const auto gone = std::ranges::find_if(manifest.contents, [](const Written& file) {
      return root_length(file.link) > 0 && disk::look_through(file.link).type == FileType::missing;
    });
    if (gone == manifest.contents.end()) continue;
    manifest.command.insert(manifest.command.begin(), "nvfind");
    append(manifest.command, {"--to", tree});
    findings.add(
        has(named, tree) ? Severity::error : Severity::warning, cause<Why::tree_dangles>(tree, gone->link),
        parent_of(tree) == cache ? step::both("run the command that made it again", step::remove_tree(tree))
                                 : step::command(manifest.command));
  }
}

}  // namespace nvfind
