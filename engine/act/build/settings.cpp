#include "act/build/build.hpp"
#include "act/build/library_path.hpp"
#include "base/path.hpp"

namespace nvfind {
namespace {

/// A library's DT_RPATH comes before every variable.
void add_rpath_misses(Context& context, const Plan& plan, std::vector<Miss>& misses) {
  for (const File& file : plan.files) {
    if (file.kind != Kind::library) continue;
    const Requester library{file.path, &context.binaries.library(file.path).info};
    std::vector<Stop> ahead = context.loader.order({}, {library}, Asked::by_program);
    std::erase_if(ahead, [](const Stop& stop) { return stop.rule != Why::by_rpath; });
    for (const std::size_t need : file.needs) {
      if (const auto rival = rival_in(context, directories_of(ahead), plan.files[need]))
        misses.push_back({plan.files[need], cause<Why::hidden_by>(*rival, file.path)});
    }
  }
}

}  // namespace

Settings settings_for(Context& context, const Plan& plan) {
  const Platform target = context.target.platform;
  const std::string variable = target.library_path_variable();
  LibraryPath path = order_directories(context, libraries_of(plan));
  for (const auto& directory : path.directories)
    require_listable(directory, PathList::variable(variable, target));
  add_rpath_misses(context, plan, path.misses);

  Settings settings{tool_settings(plan, target), {}, warnings_on_path(plan)};
  std::vector<Setting>& all = settings.settings;
  if (!all.empty() && all[0].variable == variable) {
    for (const auto& directory : all[0].directories) add_once(path.directories, directory);
    all.erase(all.begin());
  }
  if (!path.directories.empty()) all.insert(all.begin(), {variable, path.directories});
  for (const Setting& setting : all)
    settings.script += to_string(step::prepend(setting.variable,
                                               join(setting.directories, target.list_separator()), target)) +
                       "\n";
  for (const Miss& miss : path.misses) {
    settings.warnings.push_back(
        as_warning(cause<Why::variables_not_enough>(miss.file.path, miss.why), step::under_nvfind()));
  }
  return settings;
}

}  // namespace nvfind
