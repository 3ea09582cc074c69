#include "act/build/library_path.hpp"

#include <nvfind/error.hpp>

#include "base/path.hpp"

namespace nvfind {
namespace {

/// What the loader takes for a program with no run path.
bool is_found_anyway(Context& context, const File& file) {
  const Reached reached = context.loader.reach_plainly(asked_name(file));
  return reached && context.files.same_file(reached.path, file.path);
}

/// Whether `directory` can go ahead of all the others in `rest`.
bool hides_nothing(Context& context, const std::string& directory, const Strings& rest,
                   const std::vector<File>& files) {
  return std::ranges::none_of(files, [&](const File& file) {
    return parent_of(file.path) != directory && has(rest, parent_of(file.path)) &&
           rival_in(context, {directory}, file);
  });
}

}  // namespace

std::vector<File> libraries_of(const Plan& plan) {
  std::vector<File> libraries;
  std::ranges::copy_if(plan.system_libraries, std::back_inserter(libraries), &File::preload);
  std::ranges::copy_if(plan.files, std::back_inserter(libraries),
                       [](const File& file) { return file.kind == Kind::library; });
  return libraries;
}

std::vector<Warning> warnings_on_path(const Plan& plan) {
  std::vector<Warning> warnings = plan.warnings;
  std::erase_if(warnings,
                [](const Warning& warning) { return has_code(warning, WarningCode::unreachable_companion); });
  return warnings;
}

std::string asked_name(const File& file) {
  return file.soname.empty() || file.role == Role::companion ? name_of(file.path) : file.soname;
}

std::optional<std::string> rival_in(Context& context, const Strings& directories, const File& file) {
  for (const auto& directory : directories) {
    const std::string path = context.files.descend(directory, asked_name(file));
    if (!context.files.is_file(path) || flaw_of(context.binaries.library(path).refusal) == Flaw::architecture)
      continue;
    return context.files.same_file(path, file.path) ? std::nullopt : std::optional(path);
  }
  return std::nullopt;
}

LibraryPath order_directories(Context& context, const std::vector<File>& files) {
  Strings rest;
  for (const File& file : files) add_once(rest, parent_of(file.path));
  Strings usual = context.loader.directories_by({Why::by_default, Why::by_windows_folder});
  std::ranges::stable_partition(rest, [&](const std::string& directory) { return !has(usual, directory); });

  LibraryPath path;
  while (!rest.empty()) {
    auto next = std::ranges::find_if(
        rest, [&](const auto& directory) { return hides_nothing(context, directory, rest, files); });
    if (next == rest.end()) next = rest.begin();
    path.directories.push_back(*next);
    rest.erase(next);
  }
  Strings searched = directories_of(ahead_of_library_path(context.loader.order({}, {}, Asked::by_program)));
  append(searched, path.directories);
  for (const File& file : files) {
    if (const auto rival = rival_in(context, searched, file)) {
      path.misses.push_back({file, cause<Why::hidden_by>(*rival, "")});
    } else if (!context.files.exists(join_path(parent_of(file.path), asked_name(file)))) {
      path.misses.push_back({file, cause<Why::name_not_there>(asked_name(file))});
    }
  }
  // A system directory at the front would hide the program's own copies of all other libraries.
  const auto is_needless = [&](const std::string& directory) {
    return has(usual, directory) && std::ranges::all_of(files, [&](const File& file) {
             return parent_of(file.path) != directory || is_found_anyway(context, file);
           });
  };
  while (!path.directories.empty() && is_needless(path.directories.back())) path.directories.pop_back();
  return path;
}

std::optional<std::string> import_library_of(Context& context, const File& dll, const Strings& roots) {
  const std::string arch = context.target.platform.arch == Arch::aarch64 ? "arm64" : "x64";
  Strings directories;
  for (std::string above = parent_of(dll.path); above != parent_of(above); above = parent_of(above)) {
    if (lower(name_of(above)) != "bin") continue;
    const std::string lib = join_path(parent_of(above), "lib");
    const std::string mirror = join_path(lib, below(parent_of(dll.path), above));
    directories = {join_path(mirror, arch), mirror, join_path(lib, arch), lib};
    break;
  }
  for (const auto& root : roots) directories.push_back(join_path(root, "lib/" + arch));
  if (!dll.path.empty()) directories.push_back(parent_of(dll.path));
  for (const auto& directory : directories) {
    std::string path = context.files.descend(directory, dll.name + ".lib");
    if (!context.binaries.check_other(path, Kind::static_library)) return path;
  }
  return std::nullopt;
}

bool has_system_headers(Files& files, const std::string& directory) {
  return files.exists(join_path(directory, "stdio.h")) || name_of(directory).ends_with("-linux-gnu");
}

void require_listable(const std::string& directory, const PathList& list) {
  if (const std::string mark = list.mark_in(directory); !mark.empty())
    throw Error(cause<Why::not_listable>(list.name, directory, mark),
                "rename the directory, or reach it through a link");
}

std::vector<Setting> tool_settings(const Plan& plan, Platform target) {
  const bool windows = target.is_windows();
  std::vector<Setting> settings;
  for (const auto& [kind, variable] : {std::pair{Kind::program, "PATH"},
                                       {Kind::headers, windows ? "INCLUDE" : "CPATH"},
                                       {Kind::static_library, windows ? "LIB" : "LIBRARY_PATH"}}) {
    Setting setting{variable, {}};
    for (const File& file : plan.files) {
      if (file.kind == kind)
        add_once(setting.directories, kind == Kind::headers ? file.path : parent_of(file.path));
    }
    for (const auto& directory : setting.directories)
      require_listable(directory, PathList::variable(variable, target));
    if (!setting.directories.empty()) settings.push_back(std::move(setting));
  }
  return settings;
}

}  // namespace nvfind
