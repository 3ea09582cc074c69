#include <nvfind/error.hpp>

#include "act/build/library_path.hpp"
#include "act/run/launch.hpp"
#include "base/path.hpp"

namespace nvfind {

std::string find_program(Files& files, const std::string& word, Strings directories) {
  const bool windows = Platform::host().is_windows();
  std::string list = Environment({}).get("PATH").value_or("/bin:/usr/bin");
  if (!windows) list = replace_all(cat(":", list, ":"), "::", ":.:");  // An empty element is this directory.
  append(directories, Platform::host().split_list(list));
  const bool is_path = has(files.with_slashes(word), '/');
  if (is_path) directories = {"."};
  for (const auto& directory : directories) {
    for (const auto& extension : windows ? Strings{".exe", ".bat", ".cmd", ""} : Strings{""}) {
      const std::string path = files.try_enter(cat(is_path ? "" : directory + "/", word, extension));
      if (files.info(path).executable || (is_path && files.is_file(path))) return path;
    }
  }
  return {};
}

namespace {

class LaunchPlanner {
 public:
  LaunchPlanner(Context& context, const Plan& plan)
      : context_(context), plan_(plan), libraries_(libraries_of(plan)) {}

  Launch run(const Strings& command) {
    launch_.command = command;
    launch_.warnings = warnings_on_path(plan_);
    launch_.settings = tool_settings(plan_, Platform::host());
    const bool has_programs = !launch_.settings.empty() && launch_.settings[0].variable == "PATH";
    launch_.program =
        find_program(files_, command.at(0), has_programs ? launch_.settings[0].directories : Strings());
    if (Platform::host().is_windows()) {
      plan_for_windows();
    } else {
      plan_for_linux();
    }
    return std::move(launch_);
  }

 private:
  /// The directories that come before LD_LIBRARY_PATH. A linked library's `$ORIGIN` is the private directory.
  Strings rpaths() {
    Loader& loader = context_.loader;
    const std::string binary = binary_behind(context_, launch_.program);
    const Process process =
        loader.start({binary, binary.empty() ? nullptr : &context_.binaries.library(binary).info}, {});
    std::vector<Stop> stops = ahead_of_library_path(loader.order(process, {}, Asked::by_program));
    for (const File& file : libraries_) {
      const Requester linked{{}, &context_.binaries.library(file.path).info};
      append(stops, ahead_of_library_path(loader.order({}, {linked}, Asked::by_program)));
    }
    return directories_of(stops);
  }

  void plan_for_linux() {
    const Strings ahead = rpaths();
    for (const File& file : libraries_) {
      const std::string name = asked_name(file);
      launch_.links[name] = file.path;
      const auto shadows = [&](const std::string& directory) {
        return rival_in(context_, {directory}, file).has_value();
      };
      if (std::ranges::any_of(ahead, shadows)) add_once(launch_.preloads, name);
    }
    // The other names that programs and libraries open it by.
    for (const File& file : libraries_) {
      for (const auto& name :
           {name_of(file.path), name_of(files_.real(file.path)), link_name_of(asked_name(file))})
        launch_.links.emplace(name, file.path);
    }
    for (const File& file : libraries_) link_plugins(file);
  }

  /// A library that looks beside itself would now look among the links. Linking all of its directory would
  /// hide the program's own libraries, so only those that are named after its product are.
  void link_plugins(const File& library) {
    if (library.request.empty() || library.driver) return;
    const std::string directory = parent_of(library.path);
    const Strings searched =
        context_.loader.run_path({library.path, &context_.binaries.library(library.path).info});
    if (std::ranges::none_of(searched, [&](const auto& other) { return files_.same_file(other, directory); }))
      return;
    const Strings library_path = context_.loader.path_directories();
    const std::string product = library.name.substr(0, library.name.find('_'));
    for (const auto& name : files_.list(directory).names) {
      if (!stem_of(name).starts_with(product) || !link_name_of(name).ends_with(".so")) continue;
      // Another entry's library was not asked for, and the user's library path comes before a run path.
      const auto has_it = [&](const std::string& own) { return files_.exists(join_path(own, name)); };
      if (context_.catalog.find_if_sound(stem_of(name)) == nullptr &&
          std::ranges::none_of(library_path, has_it))
        launch_.links.emplace(name, join_path(directory, name));
    }
  }

  /// A link there may have to be a copy, so the DLLs stay where they are unless PATH cannot give them.
  void plan_for_windows() {
    LibraryPath path = order_directories(context_, libraries_);
    for (const Miss& miss : path.misses) launch_.links[asked_name(miss.file)] = miss.file.path;
    const Process process = context_.loader.start({launch_.program}, files_.enter("."));
    const Strings ahead =
        directories_of(ahead_of_library_path(context_.loader.order(process, {}, Asked::by_program)));
    for (const File& file : libraries_) {
      if (has(parent_of(file.path), ';')) launch_.links[asked_name(file)] = file.path;
      if (const auto rival = rival_in(context_, ahead, file)) {
        launch_.warnings.push_back(
            as_warning(cause<Why::ahead_of_path>(*rival, file.path), "remove that copy"));
      }
    }
    std::erase_if(path.directories, [](const std::string& directory) { return has(directory, ';'); });
    // Each setting goes to the front in turn, so the last one leads.
    if (!path.directories.empty()) launch_.settings.push_back({"PATH", path.directories});
  }

  Context& context_;
  Files& files_ = context_.files;
  const Plan& plan_;
  std::vector<File> libraries_;
  Launch launch_;
};

}  // namespace

std::string binary_behind(Context& context, const std::string& program) {
  constexpr int most_scripts = 4;
  constexpr std::size_t longest_line = 256;
  std::string path = program;
  for (int i = 0; i < most_scripts && !path.empty(); ++i) {
    const std::string start = context.files.read(path, longest_line).value_or("");
    Strings words = start.starts_with("#!") ? split(first_line(start).substr(2), " \t") : Strings();
    std::erase_if(words, [](const std::string& word) { return word[0] == '-' || has(word, '='); });
    if (words.empty()) break;
    path = find_program(context.files, name_of(words[0]) == "env" && words.size() > 1 ? words[1] : words[0]);
  }
  return path.empty() ? path : context.files.real(path);
}

Launch launch_with(Context& context, const Toolkit& toolkit, const Strings& command) {
  if (context.files.has_sysroot()) throw Error(cause<Why::run_under_sysroot>());
  const Strings core = context.catalog.tree_rules().core;
  if (!core.empty() && std::ranges::count(toolkit.missing, core[0], &Omission::request) > 0) {
    std::vector<Fix> fixes;
    for (const Omission& each : toolkit.missing) {
      if (has(core, each.request)) fixes.push_back(each.steps);
    }
    for (const Warning& each : toolkit.warnings) {
      if (has_code(each, WarningCode::unmet_need)) fixes.push_back(each.steps);
    }
    throw Error(cause<Why::build_lacks>(core[0]), step::together(fixes));
  }
  Launch launch{command, {}, {}, {}, toolkit.settings, toolkit.warnings, toolkit.variables};
  Files now;  // The tree is new.
  launch.program = find_program(now, command.at(0), toolkit.settings.at(0).directories);
  return launch;
}

Launch launch_for(Context& context, const Plan& plan, const Strings& command) {
  if (context.files.has_sysroot()) throw Error(cause<Why::run_under_sysroot>());
  return LaunchPlanner(context, plan).run(command);
}

}  // namespace nvfind
