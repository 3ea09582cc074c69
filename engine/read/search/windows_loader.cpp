// Windows has two searches. nvfind loads by path with LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR and _DEFAULT_DIRS,
// which look for imports beside the DLL, beside the program and in System32. A plain LoadLibrary, and a
// program that starts, look beside the program, in Windows' own folders, in the working directory and on
// PATH.
#include <optional>
#include <set>

#include "base/path.hpp"
#include "read/search/loader.hpp"
#include "read/search/roots.hpp"

namespace nvfind {
namespace {

/// The loader maps these names to DLLs of its own; no file has them.
bool is_api_set(const std::string& name) {
  const std::string start = lower(name.substr(0, 4));
  return start == "api-" || start == "ext-";
}

class WindowsLoader final : public Loader {
 public:
  using Loader::Loader;

  /// A relative element of PATH, such as ".", would be the working directory by another name.
  Process start(const Requester& program, const std::string& working_directory) override {
    return {.program = program,
            .library_path = path_list(target_, "PATH"),
            .working_directory = working_directory};
  }

  const Process& own() override {
    if (own_) return *own_;
    Process running = start({}, {});
    if (target_.is_this_process) {
      running.program.path = target_.files.enter(process::program_path());
      running.loaded = target_.modules;
      running.working_directory = target_.files.enter(".");
      if (const std::string added = process::dll_folders().added; !added.empty())
        running.dll_folder = target_.files.enter(added);
    }
    return own_.emplace(std::move(running));
  }

  const std::vector<Stop>& own_order() override {
    if (own_order_) return *own_order_;
    Process searched = own();
    searched.working_directory.clear();
    return own_order_.emplace(order(searched, {}, Asked::by_program));
  }

  std::vector<Stop> order(const Process& process, const Chain& chain, Asked asked) override {
    std::vector<Stop> stops;
    std::set<std::string> seen = {""};
    const auto add = [&](const std::string& directory, Why rule, const std::string& owner = {}) {
      if (seen.insert(directory).second) stops.push_back({directory, rule, owner});
    };
    const bool by_path = asked == Asked::by_loaded_library && !chain.empty();
    if (by_path) add(parent_of(chain.back().path), Why::by_library_folder, chain.back().path);
    add(parent_of(process.program.path), Why::by_program_folder);
    add(process.dll_folder, Why::by_program_folder);
    add(system_folder(), Why::by_windows_folder);
    // From here on, what a load by path finds has to be preloaded.
    for (const Requester& link : by_path ? chain : Chain())
      add(parent_of(link.path), Why::by_library_folder, link.path);
    add(target_.files.descend(parent_of(system_folder()), "System"), Why::by_windows_folder);
    add(parent_of(system_folder()), Why::by_windows_folder);
    if (!by_path) add(process.working_directory, Why::by_working_directory);
    // The opener's directory is put at the front of PATH when it is loaded.
    if (asked == Asked::later)
      add(parent_of(target_.files.real(chain.at(0).path)), Why::by_library_path, "PATH");
    for (const auto& directory : process.library_path) add(directory, Why::by_library_path, "PATH");
    return stops;
  }

  Reached reach(const Process& process, const std::string& name, const Chain& chain, Asked asked) override {
    if (is_api_set(name)) return {name, nullptr, {{}, Why::by_api_set}};
    if (const auto* module = find_loaded(process.loaded, name))
      return {module->path, nullptr, {{}, Why::by_loaded}};
    if (root_length(name) > 0) return first_in({{parent_of(name), Why::by_path}}, name_of(name));
    Reached found = first_in(order(process, chain, asked), name);
    // The DLL that asks may itself be preloaded, and then only its own directory is searched.
    const std::string& folder = found.stop.directory;
    const auto is_beside = [&](const Requester& link) { return parent_of(link.path) == folder; };
    const bool is_fixed =
        has(Strings{parent_of(process.program.path), process.dll_folder, system_folder()}, folder);
    if (found && asked == Asked::by_loaded_library && !is_fixed && !std::ranges::all_of(chain, is_beside))
      found.needs_preload = true;
    return found;
  }

 private:
  const std::string& system_folder() {
    if (!system_folder_.empty()) return system_folder_;
    std::string windows = target_.environment.get("SystemRoot").value_or("C:/Windows");
    if (target_.is_this_process) windows = process::dll_folders().windows;
    return system_folder_ = target_.files.enter(windows + "/System32");
  }

  Reached first_in(const std::vector<Stop>& stops, const std::string& name) {
    bool passed_one = false;
    for (const Stop& stop : stops) {
      const std::string path = target_.files.descend(stop.directory, name);
      if (!target_.files.is_file(path)) continue;
      if (stop.directory == system_folder()) return {path, nullptr, stop};
      const Binary& binary = binaries_.library(path);
      if (flaw_of(binary.refusal) != Flaw::architecture) return {path, &binary, stop, passed_one};
      passed_one = true;
    }
    return {};
  }

  std::string system_folder_;
};

}  // namespace

std::unique_ptr<Loader> make_windows_loader(const LoaderSetting& setting) {
  return std::make_unique<WindowsLoader>(setting);
}

}  // namespace nvfind
