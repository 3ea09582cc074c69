// The places that come before the sources: what the process has loaded, pins and prefixes.
#include <nvfind/error.hpp>

#include "base/option_names.hpp"
#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "read/search/places.hpp"
#include "read/search/roots.hpp"

namespace nvfind {
namespace {

Places loaded_places(Context& context, const Part& part) {
  Places places;
  Place like{.source = "loaded", .found_via = "was-already-loaded-from-elsewhere", .step = Step::loaded};
  for (const Named& file : part.files) {
    for (const auto& module : context.modules) {
      if (module.is_program || (!matches(file.name, module.soname, part.letter_case) &&
                                !matches(file.name, name_of(module.path), part.letter_case)))
        continue;
      like.root = like.directory = parent_of(module.path);
      like.file = name_of(module.path);
      const auto is_it = [&](const Place& place) {
        return join_path(place.directory, place.file) == module.path;
      };
      if (std::ranges::none_of(places.list, is_it)) places.list.push_back(like);
    }
  }
  places.is_last = !places.list.empty();
  if (places.list.empty()) {
    like.note = context.target.is_this_process ? cause<Why::not_loaded>() : cause<Why::other_process>();
    places.list.push_back(like);
  }
  return places;
}

/// The include directory, if `path` is one of the part's markers.
std::optional<std::string> above_marker(const Part& part, const std::string& path) {
  for (const Named& marker : part.files) {
    if (auto directory = strip_tail(path, marker.name, part.letter_case)) return directory;
  }
  return std::nullopt;
}

Kind kind_of_file(const Entry& entry, const std::string& path) {
  const std::string name = name_of(path);
  for (const Part& part : entry.parts) {
    if (part.kind == Kind::headers ? above_marker(part, path).has_value() : part.declared(name) != nullptr)
      return part.kind;
  }
  const std::string plain = lower(link_name_of(name));
  const auto ends_in = [&](const Strings& extensions) {
    return has(extensions, plain.substr(std::min(plain.rfind('.'), plain.size())));
  };
  if (ends_in({".so", ".dll"})) return Kind::library;
  if (ends_in({".exe", ".bat"})) return Kind::program;
  if (ends_in({".a", ".lib"})) return Kind::static_library;
  if (ends_in({".bc"})) return Kind::bitcode;
  if (ends_in({".h", ".hpp", ".cuh"})) return Kind::headers;
  return entry.parts[0].kind;
}

Places pin_places(Context& context, Subject subject) {
  const std::string variable = pin_variable(*subject.entry);
  Places places;
  Place like{.source = "pin", .found_via = "pin", .step = Step::pin};
  const auto value = context.environment.get(variable);
  const std::string path = value ? context.files.enter(*value) : "";
  if (value && !context.files.exists(path)) {
    throw Error(cause<Why::pin_absent>(variable, path),
                step::either(step::unset(variable), "correct the path"));
  }
  const bool is_directory = value && context.files.is_directory(path);
  const Kind pinned_kind = value && !is_directory ? kind_of_file(*subject.entry, path) : subject.part->kind;
  // A file of a kind that the entry lacks binds the entry's first, and is refused there rather than ignored.
  const Kind bound = subject.entry->part(pinned_kind) != nullptr ? pinned_kind : subject.entry->parts[0].kind;
  if (!value || bound != subject.part->kind) {
    like.note = value ? cause<Why::pin_of_other_kind>(variable) : cause<Why::variable_unset>(variable);
    places.list.push_back(like);
    return places;
  }
  places.is_last = true;
  if (is_directory) {
    std::vector<Named> directories = {{".", {}}};
    append(directories, subject.part->directories({"product", "root", "wheel"}));
    add_root(context, path, directories, like, places);
    return places;
  }
  like.root = path;
  like.directory =
      bound == Kind::headers ? above_marker(*subject.part, path).value_or(parent_of(path)) : parent_of(path);
  if (bound != Kind::headers) like.file = name_of(path);
  places.list.push_back(like);
  return places;
}

bool offers(Context& context, const Part& part, const Place& place, const std::string& loaded_file) {
  return std::ranges::any_of(place.names(part), [&](const std::string& name) {
    const auto is_loaded_file = [&](const std::string& path) {
      return context.files.same_file(path, loaded_file);
    };
    return std::ranges::any_of(expand_below(context.files, place.directory, name), is_loaded_file);
  });
}

}  // namespace

std::string pin_variable(const Entry& entry) { return "NVFIND_PIN_" + variable_spelling(entry.name); }

Places fixed_places(Context& context, Subject subject) {
  Places pin = pin_places(context, subject);
  if (subject.part->kind != Kind::library) return pin;
  Places places = loaded_places(context, *subject.part);
  if (!places.is_last) {
    append(places.list, pin.list);
    places.is_last = pin.is_last;
    return places;
  }
  if (!pin.is_last) return places;
  const std::string first = join_path(places.list[0].directory, places.list[0].file);
  std::erase_if(places.list, [&](const Place& loaded) {
    const std::string file = join_path(loaded.directory, loaded.file);
    return std::ranges::none_of(
        pin.list, [&](const Place& place) { return offers(context, *subject.part, place, file); });
  });
  if (!places.list.empty()) return places;
  const std::string variable = pin_variable(*subject.entry);
  throw Error(cause<Why::pin_not_loaded>(subject.request(), variable, pin.list.at(0).root, first),
              step::either(cat("load ", subject.request(), " before whatever loads that file"),
                           step::unset(variable)));
}

Places loaders_places(Context& context, Subject subject) {
  Places places;
  if (!context.query.guest) return places;
  for (const auto& [own, path] : context.query.guest->choices) {
    if (own != subject) continue;
    places.list.push_back({.source = "loader",
                           .found_via = "system-search",
                           .root = parent_of(path),
                           .directory = parent_of(path),
                           .file = name_of(path),
                           .step = Step::loaders_choice});
  }
  return places;
}

Places prefix_places(Context& context, Subject subject) {
  Places places;
  if (subject.part->driver) return places;
  Place like{.source = "prefix", .found_via = "prefix", .step = Step::prefix};
  std::vector<Named> directories = subject.part->directories({"product", "root"});
  directories.push_back({".", {}});
  const auto add_prefix = [&](const std::string& path, std::string_view given_by) {
    const FileType type = context.files.info(path).type;
    if (type != FileType::directory && type != FileType::unreadable) {
      throw Error(cause<Why::bad_prefix>(given_by, path));
    }
    add_root(context, path, directories, like, places);
  };
  for (const auto& prefix : context.options.prefixes) {
    if (!prefix.empty())
      add_prefix(context.files.enter(prefix), option_name(context.options.caller, Option::prefix));
  }
  for (const auto& path : path_list(context.target, "NVFIND_PREFIX")) add_prefix(path, "NVFIND_PREFIX");
  for (const Root& root : subject.entry->preferred_roots)
    add_pattern(context, root, directories, like, places);
  if (places.list.empty()) {
    like.note = cause<Why::no_prefix>();
    places.list.push_back(like);
  }
  return places;
}

}  // namespace nvfind
