// The trees that `nvfind toolkit` has made: those that the variables name, and those in the user's cache.
#include "base/path.hpp"
#include "act/doctor/survey.hpp"
#include "act/json/saved_plan.hpp"
#include "act/trees/trees.hpp"
#include "read/system/commands.hpp"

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
    append(manifest.command, {"--to", tree});
    findings.add(has(named, tree) ? Severity::error : Severity::warning,
                 cause<Why::tree_dangles>(tree, gone->link),
                 parent_of(tree) == cache
                     ? cat("run the command that made it again, and then ", command::remove_tree(tree))
                     : "nvfind " + command_words(manifest.command));
  }
}

}  // namespace nvfind
