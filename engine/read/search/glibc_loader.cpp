// glibc's order: run paths, LD_LIBRARY_PATH, the cache, and the default directories.
#include <optional>

#include <set>

#include "base/path.hpp"
#include "read/search/loader.hpp"

namespace nvfind {
namespace {

/// Replaces `$NAME` and `${NAME}`. Text that only starts like the token, such as `$ORIGINAL`, stays.
std::string substitute(std::string text, std::string_view name, const std::string& value) {
  const std::string bare = cat("$", name);
  const std::string braced = cat("${", name, "}");
  for (auto at = text.find('$'); at != std::string::npos; at = text.find('$', at)) {
    const std::string_view rest = std::string_view(text).substr(at);
    std::size_t length = rest.starts_with(braced) ? braced.size() : 0;
    if (rest.starts_with(bare) && (rest.size() == bare.size() || !is_word_char(rest[bare.size()])))
      length = bare.size();
    if (length > 0) text.replace(at, length, value);
    at += length > 0 ? value.size() : 1;
  }
  return text;
}

/// An empty element of a list is the working directory. It is left out unless that is known.
std::string with_working_directory(const std::string& list, const std::string& directory) {
  if (list.empty() || directory.empty()) return list;
  std::string filled;
  for (const char c : list + ":") {
    const bool ends_element = c == ':' || c == ';';
    if (ends_element && (filled.empty() || filled.back() == ':' || filled.back() == ';')) filled += '.';
    filled += c;
  }
  return filled;
}

class GlibcLoader final : public Loader {
 public:
  using Loader::Loader;

  Process start(const Requester& program, const std::string& working_directory) override;
  const Process& own() override;
  std::vector<Stop> order(const Process& process, const Chain& chain, Asked asked) override;
  Reached reach(const Process& process, const std::string& name, const Chain& chain, Asked asked) override;
  Strings cached(const Process& process, const std::string& name) override;
  const std::vector<Stop>& own_order() override;

 private:
  Requester requester_of(bool process::Module::* mark);
  const Strings& default_directories();
  const Strings& expand(const std::string& list, std::string_view separators, const std::string& origin);
  Reached take(const std::string& path, const Stop& stop);

  std::map<std::pair<std::string, std::string>, Strings> cached_;
  std::map<std::tuple<std::string, std::size_t, std::string>, Strings> expansions_;
  std::optional<Strings> defaults_;
};

/// They are fixed when glibc is built, and the tree tells which build it has.
const Strings& GlibcLoader::default_directories() {
  if (defaults_) return *defaults_;
  Files& files = target_.files;
  const auto pair_of = [&](const std::string& folder) {
    return Strings{files.enter(folder), files.enter("/usr" + folder)};
  };
  const auto have = [&](const Strings& directories, const std::string& name) {
    return std::ranges::any_of(directories,
                               [&](const auto& each) { return files.exists(join_path(each, name)); });
  };
  Strings all = pair_of("/lib/" + target_.platform.multiarch());
  const bool is_debian = std::ranges::any_of(all, [&](const auto& each) { return files.is_directory(each); });
  if (!is_debian) all = pair_of("/lib64");
  // Beside a C library in lib64, lib is for 32-bit programs. A tree with no C library may be of either kind.
  if (is_debian || !have(all, "libc.so.6")) {
    if (!is_debian && have(pair_of("/lib"), "libc.so.6")) all.clear();
    append(all, pair_of("/lib"));
  }
  // Nix and Guix build it with the C library's own directory instead.
  if (const auto* libc = find_loaded(own_ ? own_->loaded : target_.modules, "libc.so.6"))
    add_once(all, parent_of(libc->path));
  return defaults_.emplace(std::move(all));
}

const Strings& GlibcLoader::expand(const std::string& list, std::string_view separators,
                                   const std::string& origin) {
  Files& files = target_.files;
  const auto [known, is_new] = expansions_.try_emplace({list, separators.size(), origin});
  if (!is_new) return known->second;
  Strings directories;
  std::set<std::string> seen;
  const auto add = [&](const std::string& directory) {
    if (seen.insert(directory).second) directories.push_back(directory);
  };

  for (std::string element : split(list, separators)) {
    if (has(element, '$')) {
      const bool uses_origin = substitute(element, "ORIGIN", "") != element;
      if (uses_origin && origin.empty()) continue;
      element = substitute(element, "PLATFORM", machine_.platform());
      element = substitute(element, "LIB", files.on_target(default_directories()[0]).substr(1));
      element = substitute(element, "ORIGIN", files.on_target(origin));
    }
    const std::string directory = files.try_enter(element);
    if (directory.empty()) continue;
    for (const auto& level :
         files.is_directory(join_path(directory, "glibc-hwcaps")) ? machine_.hwcaps() : Strings()) {
      add(join_path(directory, "glibc-hwcaps/" + level));
    }
    add(directory);
  }
  return known->second = std::move(directories);
}

Process GlibcLoader::start(const Requester& program, const std::string& working_directory) {
  const std::string list = target_.environment.get("LD_LIBRARY_PATH").value_or("");
  return {
      .program = program,
      .library_path = expand(with_working_directory(list, working_directory), ":;", parent_of(program.path)),
      .working_directory = working_directory};
}

Requester GlibcLoader::requester_of(bool process::Module::* mark) {
  const auto module = std::ranges::find_if(target_.modules, mark);
  return module == target_.modules.end() ? Requester()
                                         : Requester{module->path, &binaries_.library(module->path).info};
}

const Process& GlibcLoader::own() {
  if (own_) return *own_;
  Process running = start(requester_of(&process::Module::is_program), {});
  if (target_.is_this_process) {
    running.library_path = expand(process::startup_library_path(), ":;", parent_of(running.program.path));
    running.loaded = target_.modules;
    running.is_secure = process::is_secure();
  }
  return own_.emplace(std::move(running));
}

const std::vector<Stop>& GlibcLoader::own_order() {
  if (own_order_) return *own_order_;
  Process searched{
      .program = own().program, .library_path = own().library_path, .is_secure = own().is_secure};
  if (!target_.environment.is_the_processes())
    searched.library_path = start(searched.program, {}).library_path;
  const Requester caller = requester_of(&process::Module::holds_nvfind);
  return own_order_.emplace(order(searched, caller.info != nullptr ? Chain{caller} : Chain(), Asked::later));
}

std::vector<Stop> GlibcLoader::order(const Process& process, const Chain& chain, Asked /*asked*/) {
  Chain all = chain;
  if (process.program.info != nullptr && (all.empty() || all.back().path != process.program.path))
    all.push_back(process.program);
  const LibraryInfo* caller = all.empty() ? nullptr : all[0].info;
  std::vector<Stop> stops;
  const auto add = [&](const Strings& directories, Why rule, const std::string& owner) {
    for (const auto& directory : directories) stops.push_back({directory, rule, owner});
  };
  const auto add_tag = [&](const Requester& owner, const std::optional<std::string>& list, Why rule) {
    // A hard link lets anyone choose the directory that a set-uid program appears to be in.
    const bool distrusted = process.is_secure && owner.path == process.program.path;
    if (list)
      add(expand(with_working_directory(*list, process.working_directory), ":",
                 distrusted ? "" : parent_of(owner.path)),
          rule, owner.path);
  };
  if (caller != nullptr && !caller->runpath) {
    for (const Requester& link : all) add_tag(link, link.info->rpath, Why::by_rpath);
  }
  add(process.library_path, Why::by_library_path, "LD_LIBRARY_PATH");
  if (caller != nullptr) add_tag(all[0], caller->runpath, Why::by_runpath);
  add({""}, Why::by_cache, {});
  if (caller == nullptr || !caller->no_default_dirs) add(default_directories(), Why::by_default, {});
  return stops;
}

Strings GlibcLoader::cached(const Process& process, const std::string& name) {
  constexpr std::uint32_t x86_64_flags = 0x0303;
  constexpr std::uint32_t aarch64_flags = 0x0A03;
  Files& files = target_.files;
  const auto [known, is_new] = cached_.try_emplace({process.cache, name});
  Strings& paths = known->second;
  if (!is_new) return paths;
  paths = binaries_.loader_cache(process.cache)
              .lookup(name, target_.platform.arch == Arch::aarch64 ? aarch64_flags : x86_64_flags,
                      machine_.hwcaps());
  for (auto& path : paths) path = files.enter(path);
  return paths;
}

/// The loader passes over what it cannot open and what is for another machine, and stops at anything else.
Reached GlibcLoader::take(const std::string& path, const Stop& stop) {
  const FileType type = target_.files.info(path).type;
  if (type == FileType::missing || type == FileType::unreadable) return {};
  const Binary& binary = binaries_.library(path);
  const Flaw flaw = flaw_of(binary.refusal);
  return flaw == Flaw::unreadable || flaw == Flaw::architecture ? Reached() : Reached{path, &binary, stop};
}

Reached GlibcLoader::reach(const Process& process, const std::string& name, const Chain& chain, Asked asked) {
  if (const auto* module = find_loaded(process.loaded, name))
    return {module->path, &binaries_.library(module->path), {{}, Why::by_loaded}};
  if (is_path(name)) {
    // The engine's own spelling of a path has the sysroot in it already.
    const Strings path = expand(target_.files.on_target(name), {},
                                parent_of((chain.empty() ? process.program : chain[0]).path));
    return path.empty() ? Reached() : take(path.back(), {{}, Why::by_path});
  }
  const std::vector<Stop> stops = order(process, chain, asked);
  for (const Stop& stop : stops) {
    if (stop.rule != Why::by_cache && !target_.files.may_hold(target_.files.info(stop.directory), name))
      continue;
    const Strings paths =
        stop.rule == Why::by_cache ? cached(process, name) : Strings{join_path(stop.directory, name)};
    if (paths.empty()) continue;
    // A caller that does without the default directories gets none of their files from the cache either.
    const auto holds_it = [&](const std::string& directory) { return is_inside(paths[0], directory); };
    if (stop.rule == Why::by_cache && &stop == &stops.back() &&
        std::ranges::any_of(default_directories(), holds_it))
      continue;
    if (Reached found = take(paths[0], stop)) return found;
  }
  return {};
}

}  // namespace

std::string loader_token_in(const std::string& path) {
  for (const char* name : {"ORIGIN", "LIB", "PLATFORM"}) {
    if (substitute(path, name, "") != path) return name;
  }
  return {};
}

std::unique_ptr<Loader> make_glibc_loader(const LoaderSetting& setting) {
  return std::make_unique<GlibcLoader>(setting);
}

}  // namespace nvfind
