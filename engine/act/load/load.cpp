// No lock of ours is held while a library loads, since its constructors may call nvfind again.
#include "act/load/load.hpp"

#include <nvfind/error.hpp>

#include "act/load/system_loader.hpp"
#include "decide/plan/advice.hpp"
#include "read/system/target.hpp"

namespace nvfind {
namespace {

Target this_process() {
  Options own;
  own.isolated = true;
  return Target(own);
}

/// The plan may be old, or made for another process. Returns the companions and system libraries that some
/// file stands in for by now.
std::vector<std::size_t> refuse_rivals(const Plan& plan) {
  Target process = this_process();
  std::vector<std::size_t> served;
  for (std::size_t i = 0; i < plan.files.size(); ++i) {
    const File& file = plan.files[i];
    const auto* module = file.kind == Kind::library && !file.late && !file.loaded && !file.soname.empty()
                             ? process.loaded(file.soname)
                             : nullptr;
    if (module == nullptr) continue;
    if (file.role == Role::companion || file.role == Role::system) {
      served.push_back(i);
    } else if (module->path != file.path && !process.files.same_file(module->path, file.path)) {
      throw Error(cause<Why::rival_in_process>(file.path, module->path), "resolve again", plan.record);
    }
  }
  return served;
}

/// For each library that has a DLL directory, by the index of the first of it and its companions: a library
/// may open them as it starts.
std::map<std::size_t, std::size_t> exposures(const Plan& plan) {
  std::map<std::size_t, std::size_t> libraries;
  for (std::size_t i = 0; i < plan.files.size(); ++i) {
    if (plan.files[i].dll_directory.empty() || plan.files[i].late) continue;
    std::size_t first = i;
    for (const std::size_t need : plan.files[i].needs) {
      if (plan.files.at(need).role == Role::companion) first = std::min(first, need);
    }
    libraries[first] = i;
  }
  return libraries;
}

void expose(Plan& plan, const File& library) {
  Strings companions;
  for (const std::size_t need : library.needs) {
    if (plan.files[need].role == Role::companion) companions.push_back(plan.files[need].path);
  }
  if (system_loader::expose(library.dll_directory, companions)) return;
  for (const std::size_t need : library.needs) plan.files[need].preload = true;
}

/// dlopen fills in its tokens in any path, and has no way to quote them.
void refuse_tokens(const Plan& plan) {
  if (Platform::host().is_windows()) return;
  for (const File& file : plan.files) {
    const bool is_opened = file.kind == Kind::library && !file.late && !file.loaded;
    if (const std::string token = is_opened ? loader_token_in(file.path) : ""; !token.empty())
      throw Error(cause<Why::path_has_token>(file.path, token),
                  "rename the directory, or reach it through a link", plan.record);
  }
}

}  // namespace

void require_native(const std::string& target) {
  if (target == Platform::host().name()) return;
  throw Error(cause<Why::not_native>(target, Platform::host().name()));
}

void require_unchanged(const Plan& plan) {
  for (const auto* files : {&plan.system_libraries, &plan.files}) {
    for (const File& file : *files) {
      const Stamp& stamp = file.stamp;
      if (file.loaded || stamp.path.empty()) continue;
      const disk::Entry now = disk::look_through(stamp.path);
      const bool is_there = now.type == FileType::regular;
      if (is_there && now.size == stamp.size && now.modified == stamp.modified.value_or(now.modified))
        continue;
      throw Error(is_there ? cause<Why::plan_file_changed>(stamp.path, cause<Why::has_changed>())
                           : cause<Why::plan_file_gone>(stamp.path,
                                                        now.problem ? now.problem : cause<Why::is_gone>()),
                  "make the plan again", plan.record);
    }
  }
}

Loaded load_plan(Plan plan, bool local) {
  if (!plan.missing_drivers.empty()) {
    throw Error(cause<Why::plan_needs_driver>(join(plan.missing_drivers, ", ")),
                std::string(how_to_get_driver), plan.record);
  }
  for (const Result& result : plan.results) {
    if (std::ranges::find(plan.files, result.path, &File::path) == plan.files.end())
      throw Error(cause<Why::plan_without_file>(result.name));
  }
  for (const std::size_t index : refuse_rivals(plan)) plan.files[index].loaded = true;
  refuse_tokens(plan);

  // Another process's search path may have been what led to these. If they fail, so will what needs them.
  for (const File& file : plan.for_this_process ? std::vector<File>() : plan.system_libraries) {
    if (file.preload && this_process().loaded(file.soname) == nullptr) system_loader::open(file, local);
  }

  std::map<std::string, void*> handles;
  const auto due = exposures(plan);
  for (std::size_t i = 0; i < plan.files.size(); ++i) {
    if (due.contains(i)) expose(plan, plan.files[due.at(i)]);
    const File& file = plan.files[i];
    // A prediction for another process says nothing of what the library would find in this one.
    if (file.kind != Kind::library || file.late || (!file.preload && plan.for_this_process)) continue;
    const system_loader::Opened opened = system_loader::open(file, local);
    if (opened.handle != nullptr) {
      handles[file.path] = opened.handle;
    } else if (file.role == Role::companion) {
      plan.warnings.push_back(as_warning(cause<Why::companion_failed>(file.path, opened.message)));
    } else {
      throw Error(cause<Why::loader_failed>(file.path, opened.message), {}, plan.record);
    }
  }
  // Another thread, or another copy of nvfind, may have got in between. The first file of a name is the one
  // that the process uses.
  refuse_rivals(plan);
  std::vector<Library> libraries;
  libraries.reserve(plan.results.size());
  for (const Result& result : plan.results) libraries.push_back({result, handles[result.path]});
  return {std::move(plan), std::move(libraries)};
}

void* Library::address(const std::string& symbol_name) const {
  void* found = handle != nullptr ? system_loader::symbol(handle, symbol_name.c_str()) : nullptr;
  if (found == nullptr) throw Error(cause<Why::no_symbol>(path, symbol_name));
  return found;
}

Loaded load_when_planned(const Options& options, const std::function<Plan()>& make_plan) {
  constexpr int most_tries = 8;
  for (int tries = 1;; ++tries) {
    Plan plan = make_plan();
    try {
      return load_plan(std::move(plan), options.local);
    } catch (const Error& error) {
      if (error.code() != ErrorCode::conflict || !options.this_process || !options.plan.empty() ||
          tries == most_tries)
        throw;
    }
  }
}

}  // namespace nvfind
