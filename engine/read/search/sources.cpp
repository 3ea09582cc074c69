// The mechanisms that the catalog's sources are built from.
#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "read/search/places.hpp"
#include "read/search/roots.hpp"
#include "read/search/sites.hpp"

namespace nvfind {
namespace {

/// Works out one source's places for one subject.
class SourceWalk {
 public:
  SourceWalk(Context& context, Subject subject, const Source& source)
      : context_(context), subject_(subject), source_(source) {}

  Places run() {
    if (const Cause reason = why_skipped(context_, source_)) {
      note(reason);
    } else {
      directories_ = subject_.part->directories(source_.trees);
      append(directories_, source_.dirs.at(subject_.part->kind));
      add_places();
    }
    return std::move(places_);
  }

 private:
  void add_places() {
    switch (source_.from) {
      case Mechanism::loader_path:
        return add_directories(context_.loader.path_directories(),
                               cause<Why::variable_unset>("LD_LIBRARY_PATH"));
      case Mechanism::loader_cache:
        return add_cache();
      case Mechanism::python:
      case Mechanism::system_python:
        return add_sites();
      case Mechanism::inside_packages:
        return add_packages();
      case Mechanism::path:
        return add_path();
      case Mechanism::anchor:
        return add_anchors();
      case Mechanism::registry:
        return add_registered();
      case Mechanism::entry_roots:
        for (const Root& root : subject_.entry->roots)
          add_pattern(context_, root, directories_, like(), places_, Label::variable);
        return;
      case Mechanism::roots:
        if (!directories_.empty() || !system_roots().empty()) add_own_roots();
    }
  }

  [[nodiscard]] Place like() const { return {source_.name, source_.found_via, {}}; }

  void note(const Cause& why) {
    places_.list.push_back(like());
    places_.list.back().note = why;
  }

  void add_directories(const Strings& directories, const Cause& if_none) {
    for (const auto& directory : directories) {
      places_.list.push_back({source_.name, source_.found_via, directory, directory});
      // On Linux the wildcards are for drivers that lack their links, which the loader would not find.
      places_.list.back().exact_names = !context_.target.platform.is_windows();
    }
    if (directories.empty()) note(if_none);
  }

  void add_roots(const Strings& roots, const Cause& if_none) {
    for (const auto& root : roots) add_root(context_, root, directories_, like(), places_);
    if (roots.empty()) note(if_none);
  }

  void add_cache() {
    if (context_.target.platform.is_windows()) return;
    for (const auto& name : subject_.part->file_names()) {
      for (const auto& path : context_.loader.cached(context_.loader.own(), name)) {
        places_.list.push_back(
            {source_.name, source_.found_via, parent_of(path), parent_of(path), name_of(path)});
      }
    }
    if (places_.list.empty()) note(cause<Why::not_in_cache>());
    add_directories(context_.loader.directories_by({Why::by_default}), {});
  }

  void add_sites() {
    if (directories_.empty()) return note(cause<Why::no_wheel>());
    const Strings sites = sites_of_source(context_, source_, places_.warnings);
    if (source_.from == Mechanism::python) return add_roots(sites, cause<Why::no_python>());
    const bool are_given = std::ranges::any_of(context_.options.site_packages,
                                               [](const std::string& site) { return !site.empty(); });
    add_roots(sites, are_given ? cause<Why::sites_given>() : cause<Why::no_system_site>());
  }

  void add_packages() {
    if (directories_.empty()) return;
    add_roots(all_sites(context_), cause<Why::no_sites>());
    for (Place& place : places_.list) place.is_inside_package = true;
  }

  /// A link to a program of another name, such as a compiler cache, is not the program.
  void add_path() {
    const Part& part = *subject_.part;
    for (const auto& directory : path_list(context_.target, "PATH")) {
      for (const Named& file : part.files) {
        const std::string path = context_.files.descend(directory, file.name);
        if (context_.files.exists(path) && part.declared(name_of(context_.files.real(path))) != nullptr)
          places_.list.push_back({source_.name, source_.found_via, directory, directory, name_of(path)});
      }
    }
    if (places_.list.empty()) note(cause<Why::not_on_path>());
  }

  /// Not only the first, which may be a compiler cache's shim. A link may lead into a toolkit, or out of one
  /// that is made of links.
  Strings programs_among(const Strings& paths) {
    Strings programs;
    for (const auto& path : paths) {
      if (context_.binaries.is_program(path)) append(programs, {context_.files.real(path), path});
    }
    return programs;
  }

  /// The files of an anchor entry that the system would use.
  Strings anchor_files(const std::string& name, Kind kind) {
    const Entry* entry = context_.catalog.find_if_sound(name);
    const Part* part = entry != nullptr ? entry->part(kind) : nullptr;
    if (part == nullptr) return {};
    Strings paths;
    const auto look_in = [&](const Strings& directories) {
      for (const auto& directory : directories) {
        for (const auto& file : part->file_names()) paths.push_back(context_.files.descend(directory, file));
      }
    };
    if (kind == Kind::program) {
      look_in(path_list(context_.target, "PATH"));
      return programs_among(paths);
    }
    for (const auto& file : part->file_names()) {
      if (const auto* module = find_loaded(context_.modules, file)) paths.push_back(module->path);
    }
    Loader& loader = context_.loader;
    for (const Stop& stop : loader.own_order()) {
      if (stop.rule != Why::by_cache) look_in({stop.directory});
      for (const auto& file : stop.rule == Why::by_cache ? part->file_names() : Strings())
        append(paths, loader.cached(loader.own(), file));
    }
    Strings sound;
    for (const auto& path : paths) {
      if (!context_.binaries.library(path).refusal) append(sound, {path, context_.files.real(path)});
    }
    return sound;
  }

  /// A prefix that holds unrelated software may have only a wrapper for a program that lies elsewhere.
  bool is_bare_prefix(const std::string& root) {
    Files& files = context_.files;
    if (!has(context_.catalog.rules().shared_roots, files.on_target(root))) return false;
    for (const auto& name : source_.anchor_libraries) {
      const Entry* entry = context_.catalog.find_if_sound(name);
      if (entry == nullptr) continue;
      for (const Part& part : entry->parts) {
        for (const Named& directory : part.directories({"root"})) {
          const auto is_there = [&](const Named& file) {
            return files.exists(files.descend(root, cat(directory.name, "/", file.name)));
          };
          if (std::ranges::any_of(part.files, is_there)) return false;
        }
      }
    }
    return !source_.anchor_libraries.empty();
  }

  Strings anchored_roots() {
    Strings files;
    for (const auto& name : source_.anchor_libraries) append(files, anchor_files(name, Kind::library));
    const Strings libraries = files;
    for (const auto& name : source_.anchor_programs) append(files, anchor_files(name, Kind::program));
    Strings roots;
    for (const auto& file : files) {
      for (const Named& directory : source_.anchor_dirs) {
        const auto root = strip_tail(parent_of(file), directory.name, context_.letter_case);
        if (!root) continue;
        if (is_inside(*root, context_.files.root()) && !has(roots, *root) &&
            (has(libraries, file) || !is_bare_prefix(*root)))
          roots.push_back(*root);
        break;
      }
    }
    return roots;
  }

  void add_anchors() {
    Strings anchors = source_.anchor_libraries;
    append(anchors, source_.anchor_programs);
    add_roots(known_roots(context_, source_, places_.warnings, [&] { return anchored_roots(); }),
              cause<Why::no_anchor>(join(anchors, " or ")));
  }

  /// The product's key names its current version, and that version's subkey has the root.
  void add_registered() {
    const std::string& key = subject_.part->registry_key;
    if (key.empty()) return;
    if (!Platform::host().is_windows() || context_.files.has_sysroot())
      return note(cause<Why::foreign_registry>());
    const auto version = process::registry_text(key, "CurrentVersion");
    if (!version) return note(cause<Why::not_registered>(key));
    const std::string subkey = cat(key, "\\", *version);
    const std::string root = process::registry_text(subkey, "").value_or("");
    if (context_.files.is_absolute(root)) return add_roots({context_.files.enter(root)}, {});
    note(cause<Why::key_without_root>(subkey));
    places_.warnings.push_back(
        as_warning(cause<Why::bad_registry>(places_.list.back().note), "reinstall " + subject_.entry->name));
  }

  [[nodiscard]] std::vector<Root> system_roots() const {
    return has(source_.trees, "system") ? subject_.entry->system_roots : std::vector<Root>();
  }

  /// False if a variable in the pattern is unset.
  bool add_own_root(const Root& root) {
    const std::string pattern = replace_all(root.pattern, "<NAME>", variable_spelling(subject_.entry->name));
    if (!add_pattern(context_, {pattern, root.mark}, directories_, like(), places_)) return false;
    for (const Root& own : system_roots()) {
      add_pattern(context_, {cat(pattern, "/", own.pattern), own.mark},
                  subject_.part->directories({"product", "root"}), like(), places_);
    }
    return true;
  }

  void add_variables(const std::string& pattern) {
    Strings names;
    for (const auto& [name, value] : context_.environment.all()) {
      if (matches(pattern, name, context_.letter_case) && std::ranges::all_of(name, is_word_char))
        names.push_back(name);
    }
    sort_newest_first(names, Case::exact);
    for (const auto& name : names)
      add_pattern(context_, {"$" + name, {}}, directories_, like(), places_, Label::variable);
    if (names.empty()) note(cause<Why::variable_unset>(pattern));
  }

  void add_own_roots() {
    for (std::size_t i = 0; i < source_.roots.size(); ++i) {
      if (add_own_root(source_.roots[i]) && source_.only_first) {
        warn_of_ignored(i);
        break;
      }
    }
    for (const auto& pattern : source_.variables) add_variables(pattern);
    for (const auto& variable : source_.path_lists)
      add_roots(path_list(context_.target, variable), cause<Why::variable_unset>(variable));
    for (const Root& root : source_.except) {
      for (const auto& left : expand_root(context_, root).directories) {
        drop([&](const std::string& own) { return context_.files.same_file(own, left); },
             cause<Why::left_to_later>());
      }
    }
    if (source_.marker.empty()) return;
    drop(
        [&](const std::string& root) {
          return !context_.files.exists(context_.files.descend(root, source_.marker));
        },
        cause<Why::no_marker>(source_.marker));
  }

  /// Leaves a note in place of each root that `unwanted` picks.
  template <class Unwanted>
  void drop(Unwanted unwanted, const Cause& reason) {
    std::vector<Place> kept;
    for (Place& place : places_.list) {
      if (!place.directory.empty() && unwanted(place.root)) {
        if (!kept.empty() && kept.back().root == place.root) continue;
        place.directory.clear();
        place.note = reason;
      }
      kept.push_back(std::move(place));
    }
    places_.list = std::move(kept);
  }

  void warn_of_ignored(std::size_t used) {
    const Expansion& first = expand_root(context_, source_.roots[used]);
    for (std::size_t i = used + 1; i < source_.roots.size() && !first.directories.empty(); ++i) {
      const Expansion& other = expand_root(context_, source_.roots[i]);
      if (other.variable.empty() || other.directories.empty()) continue;
      if (context_.files.same_file(first.directories[0], other.directories[0])) continue;
      places_.warnings.push_back(as_warning(
          cause<Why::variables_differ>(first.variable, first.directories[0], other.variable,
                                       other.directories[0]),
          step::unset(context_.files.is_directory(first.directories[0]) ? other.variable : first.variable)));
    }
  }

  Context& context_;
  Subject subject_;
  const Source& source_;
  std::vector<Named> directories_;
  Places places_;
};

}  // namespace

Places source_places(Context& context, Subject subject, const Source& source) {
  return SourceWalk(context, subject, source).run();
}

Places stub_places(Context& context, Subject subject) {
  // Toolkits hold the driver's stubs too, so look where an ordinary library of this name would be.
  Part ordinary = *subject.part;
  ordinary.driver = false;
  std::vector<Place> usual = prefix_places(context, {subject.entry, &ordinary}).list;
  for (const SourceName& name : context.catalog.order()) {
    const Source* source = context.catalog.source(name);
    if (source != nullptr && source->serves(ordinary))
      append(usual, source_places(context, {subject.entry, &ordinary}, *source).list);
  }

  const SearchRules& rules = context.catalog.rules();
  Strings directories;
  for (const Place& place : usual) {
    if (place.directory.empty()) continue;
    if (rules.is_stub_directory(place.directory)) add_once(directories, place.directory);
    for (const auto& tail : rules.stub_dirs) {
      for (const auto& path : {join_path(place.directory, tail), join_path(place.root, tail)}) {
        if (context.files.is_directory(path)) add_once(directories, path);
      }
    }
  }
  Strings names;
  for (const auto& name : ordinary.file_names()) add_once(names, link_name_of(name));
  Places places;
  for (const auto& directory : directories) {
    for (const auto& name : names) {
      places.list.push_back({"stubs", "stub", directory, directory, name});
      places.list.back().step = Step::stubs;
    }
  }
  return places;
}

}  // namespace nvfind
