#include "decide/check/compilers.hpp"

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "read/search/needs.hpp"
#include "read/search/roots.hpp"
#include "read/search/sites.hpp"

namespace nvfind {
namespace {

std::string flag_of(const CompilerNeed& need) { return need.value.substr(0, need.value.find('<')); }

/// A variable that the user has set is the user's choice, unless the places say what it has to hold.
bool is_users_choice(Context& context, const CompilerNeed& need) {
  const auto value = need.variable.empty() ? std::nullopt : context.environment.get(need.variable);
  const auto reads_it = [&](const Root& root) { return has(variables_in(root.pattern), need.variable); };
  return value && value->find(flag_of(need)) != std::string::npos &&
         std::ranges::none_of(need.in_roots, reads_it);
}

Strings toolkits_on_path(Context& context) {
  const auto compiler = context.catalog.subject_if_sound(context.catalog.tree_rules().compiler);
  Strings roots;
  if (!compiler) return roots;
  for (const auto& directory : path_list(context.target, "PATH")) {
    for (const auto& name : compiler->part->file_names()) {
      if (context.files.is_file(join_path(directory, name))) roots.push_back(parent_of(directory));
    }
  }
  return roots;
}

Strings places_of(Context& context, const CompilerNeed& need, const StatedPackage& package) {
  Files& files = context.files;
  Strings directories = need.on_path ? path_list(context.target, "PATH") : Strings();
  for (const auto& folder : need.in_site)
    append(directories, expand_below(files, package.record.base, folder));
  if (const std::string conda = conda_of(context, package.record.path); !conda.empty()) {
    for (const auto& folder : need.in_conda) append(directories, expand_below(files, conda, folder));
  }
  for (const Root& root : need.in_roots) append(directories, expand_root(context, root).directories);
  for (const auto& root : need.beside_compiler.empty() ? Strings() : toolkits_on_path(context))
    directories.push_back(files.descend(root, need.beside_compiler));
  return directories;
}

bool has_file_of(Files& files, const Strings& directories, const Strings& names) {
  return std::ranges::any_of(directories, [&](const std::string& directory) {
    return std::ranges::any_of(
        names, [&](const auto& name) { return files.is_file(files.descend(directory, name)); });
  });
}

/// The library, if it is there and the linker would not find it; or else empty.
std::string unlinkable_file(Session& session, Subject subject) {
  Context& context = session.context;
  const Candidate* library = session.stream(session.inspector.slots().of(subject)).at(0);
  if (library == nullptr || context.target.platform.is_windows()) return {};
  Strings directories = path_list(context.target, "LIBRARY_PATH");
  directories.push_back(parent_of(library->found.path));
  append(directories, context.loader.directories_by({Why::by_default}));
  return has_file_of(context.files, directories, {link_name_of(name_of(library->found.path))})
             ? ""
             : library->found.path;
}

}  // namespace

std::vector<std::pair<const Framework*, const StatedPackage*>> installed_frameworks(Context& context) {
  std::vector<std::pair<const Framework*, const StatedPackage*>> found;
  for (const auto& site : active_sites(context)) {
    for (const StatedPackage& package : wheels_in(context, site).packages()) {
      if (const Framework* framework = context.catalog.programs().framework_of(package.record.name))
        found.emplace_back(framework, &package);
    }
  }
  return found;
}

std::vector<CompilerMiss> compiler_misses(Session& session) {
  Context& context = session.context;
  std::vector<CompilerMiss> misses;
  std::set<const Framework*> seen;
  for (const auto& [framework, package] : installed_frameworks(context)) {
    if (!seen.insert(framework).second || !has_cuda_files(context, *framework)) continue;
    for (const CompilerNeed& need : framework->compiles_with) {
      const auto subject = context.catalog.subject_if_sound(need.request);
      if (!subject || need.versions.holds({Version::leading(package->record.version)}) == Verdict::no ||
          is_users_choice(context, need))
        continue;
      const CompilerMiss miss{package, &need, *subject,
                              need.is_linked ? unlinkable_file(session, *subject) : ""};
      if (need.is_linked
              ? !miss.unlinkable.empty()
              : !has_file_of(context.files, places_of(context, need, *package), subject->part->file_names()))
        misses.push_back(miss);
    }
  }
  return misses;
}

bool has_cuda_files(Context& context, const Framework& framework) {
  Files& files = context.files;
  const auto is_there = [&](const std::string& pattern) {
    return std::ranges::any_of(active_sites(context), [&](const std::string& site) {
      const Strings paths = expand_below(files, site, pattern);
      return !paths.empty() && files.exists(paths[0]);
    });
  };
  return framework.cuda_files.empty() || std::ranges::any_of(framework.cuda_files, is_there);
}

std::string value_for(Context& context, const CompilerNeed& need, const std::string& path,
                      const std::string& root) {
  const std::string flag = flag_of(need);
  const std::string own = flag + (need.value.ends_with("<root>") ? root : path);
  const auto others = flag.empty() ? std::nullopt : context.environment.get(need.variable);
  return others ? cat(*others, " ", own) : own;
}

}  // namespace nvfind
