#include <set>

#include "act/build/build.hpp"
#include "act/build/library_path.hpp"
#include "base/path.hpp"
#include "decide/plan/subset.hpp"

namespace nvfind {
namespace {

/// Each before those that it needs, and otherwise in the order of the requests.
Strings archives_in_link_order(const Plan& plan) {
  Strings reversed;
  std::set<std::size_t> visited;
  const std::function<void(std::size_t)> visit = [&](std::size_t index) {
    const File& file = plan.files[index];
    if (file.kind != Kind::static_library || !visited.insert(index).second) return;
    std::ranges::for_each(file.needs.rbegin(), file.needs.rend(), visit);
    reversed.push_back(file.path);
  };
  for (auto result = plan.results.rbegin(); result != plan.results.rend(); ++result)
    visit(static_cast<std::size_t>(std::ranges::find(plan.files, result->path, &File::path) -
                                   plan.files.begin()));
  return {reversed.rbegin(), reversed.rend()};
}

class FlagWriter {
 public:
  FlagWriter(Context& context, const Resolve& resolve) : context_(context), resolve_(resolve) {}

  /// A build may ask for the linker's flags apart, so the libraries are chosen with their headers either way.
  BuildFlags run(const Requests& given, bool with_headers) {
    Requests requests;
    for (const Request& request : given) requests.push_back(context_.catalog.canonical(request));
    Requests all = requests;
    add_own_headers(all);
    Attempt attempt = resolve_(all);
    Attempt alone = all.size() > requests.size() ? resolve_(requests) : attempt;
    if (attempt.error && (with_headers || alone.error))
      throw Error(with_headers ? *attempt.error : *alone.error);
    plan_ = attempt.plan.value_or(alone.plan.value_or(Plan()));
    if (attempt.plan) add_common_headers(all);
    for (const auto& directory : include_directories({})) toolkit_roots_.push_back(parent_of(directory));
    if (alone.plan) compare_with(std::move(*alone.plan), requests, with_headers);

    BuildFlags flags;
    for (std::size_t i = 0; i < requests.size(); ++i) {
      const Result& result = plan_.results[i];
      flags.targets.push_back({result, include_directories(result.name),
                               link_items(subset_of(plan_, {requests[i]})), given[i].name});
      if (given[i].kind && result.kind > Kind::program)
        flags.targets.back().name += cat("_", to_string(result.kind));
    }
    for (const auto& directory : include_directories({})) flags.cflags.push_back("-I" + directory);
    flags.libs = link_items(plan_);
    if (!is_windows_) append(flags.libs, run_path());
    flags.plan = std::move(plan_);
    return flags;
  }

 private:
  void add_own_headers(Requests& all) {
    std::vector<Subject> subjects;
    for (const Request& request : all) subjects.push_back(context_.catalog.subject(request));
    for (const Subject subject : std::vector(subjects)) {
      const Part* headers = subject.entry->part(Kind::headers);
      const Kind kind = subject.part->kind;
      if (kind == Kind::program || kind == Kind::bitcode) continue;
      wants_common_ = wants_common_ || !subject.entry->any_cuda;
      if (headers == nullptr || !headers->available || has(subjects, Subject{subject.entry, headers}))
        continue;
      subjects.push_back({subject.entry, headers});
      all.push_back({Kind::headers, subject.entry->name});
    }
  }

  /// `alone` answers the requests without the headers that were added.
  void compare_with(Plan alone, const Requests& requests, bool with_headers) {
    const auto moved = first_moved(alone, plan_);
    if (!with_headers) {
      plan_ = moved ? subset_of(plan_, requests) : std::move(alone);
      common_.clear();
    }
    if (moved) {
      plan_.warnings.push_back(as_warning(cause<Why::moved_by_headers>(moved->second.path, moved->first.path),
                                          "install the headers of " + moved->first.path));
    }
  }

  /// Those that most others include, as far as they are there and change nothing else.
  void add_common_headers(Requests& all) {
    for (const auto& name : wants_common_ ? context_.catalog.rules().common_headers : Strings()) {
      all.push_back({Kind::headers, name});
      Attempt more = resolve_(all);
      const bool fits = more.plan && !first_moved(*more.plan, plan_);
      // The first is needed wherever it comes from; the rest are usually in its directory.
      if (fits && (common_.empty() || more.plan->warnings.size() == plan_.warnings.size())) {
        plan_ = std::move(*more.plan);
        common_.push_back(name);
      } else {
        all.pop_back();
      }
    }
  }

  /// For the empty name, those of all entries.
  [[nodiscard]] Strings include_directories(const std::string& name) const {
    Strings directories;
    for (const Result& result : plan_.results) {
      const bool counts = name.empty() || result.name == name || has(common_, result.name);
      // Naming the compiler's own directory would break its order of searching.
      if (result.kind == Kind::headers && counts && context_.files.on_target(result.path) != "/usr/include")
        add_once(directories, result.path);
    }
    return directories;
  }

  /// A program's run path does not serve the libraries that it loads, so all that they might miss is linked
  /// in.
  std::vector<File> linked_libraries(const Plan& plan) {
    std::vector<File> linked;
    for (const File& file : libraries_of(plan)) {
      if (file.role != Role::companion || !is_found_by_its_library(plan, file)) linked.push_back(file);
    }
    std::ranges::reverse(linked);
    return linked;
  }

  bool is_found_by_its_library(const Plan& plan, const File& companion) {
    if (companion.soname != name_of(companion.path)) return true;  // Linking it would not help.
    return std::ranges::any_of(plan.files, [&](const File& file) {
      const auto is_it = [&](std::size_t need) { return plan.files[need].path == companion.path; };
      const auto has_it = [&](const std::string& directory) {
        return context_.files.same_file(join_path(directory, companion.soname), companion.path);
      };
      return std::ranges::any_of(file.needs, is_it) &&
             std::ranges::any_of(
                 context_.loader.run_path({file.path, &context_.binaries.library(file.path).info}), has_it);
    });
  }

  Strings link_items(const Plan& plan) {
    Strings items = archives_in_link_order(plan);
    if (is_windows_) {
      for (const File& file : plan.files) {
        if (file.kind == Kind::library && file.role == Role::requested) items.push_back(import_library(file));
      }
      return items;
    }
    const std::vector<File> linked = linked_libraries(plan);
    if (linked.empty()) return items;
    items.emplace_back("-Wl,--push-state,--no-as-needed");
    for (const File& file : linked) items.push_back(file.path);
    items.emplace_back("-Wl,--pop-state");
    if (!plan.missing_drivers.empty()) items.emplace_back("-Wl,--allow-shlib-undefined");
    return items;
  }

  std::string import_library(const File& dll) {
    if (const auto path = import_library_of(context_, dll, toolkit_roots_)) return *path;
    add_once(plan_.warnings, as_warning(cause<Why::no_import_library>(dll.name, dll.path),
                                        "install the development package of " + dll.name));
    return dll.path;
  }

  /// The driver is left to the machine that the program runs on, and so is what a stub stands for.
  Strings run_path() {
    std::vector<File> files = linked_libraries(plan_);
    std::erase_if(files, [](const File& file) { return file.driver || file.stub; });
    const LibraryPath path = order_directories(context_, files);
    for (const Miss& miss : path.misses) {
      plan_.warnings.push_back(
          as_warning(cause<Why::run_path_not_enough>(miss.file.path, miss.why), step::under_nvfind()));
    }
    Strings flags;
    for (const auto& here : path.directories) {
      const std::string directory = context_.files.on_target(here);
      require_listable(directory, PathList::run_path());
      append(flags, has(directory, ',') ? Strings{"-Xlinker", "-rpath", "-Xlinker", directory}
                                        : Strings{"-Wl,-rpath," + directory});
    }
    return flags;
  }

  Context& context_;
  const Resolve& resolve_;
  bool is_windows_ = context_.target.platform.is_windows();
  Plan plan_;
  bool wants_common_ = false;
  Strings common_;
  Strings toolkit_roots_;  ///< Above the headers, where Windows' import libraries may be.
};

}  // namespace

BuildFlags flags_for(Context& context, const Resolve& resolve, const Requests& requests, bool with_headers) {
  return FlagWriter(context, resolve).run(requests, with_headers);
}

}  // namespace nvfind
