#include "decide/check/foretell.hpp"

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "decide/check/given.hpp"
#include "decide/inspect/links.hpp"
#include "read/search/needs.hpp"
#include "read/search/roots.hpp"
#include "read/search/sites.hpp"

namespace nvfind {

std::string interpreter_of(Files& files, const std::string& site) {
  const auto prefix = strip_tail(site, "lib*/python*/*-packages", Case::exact);
  const std::string path = prefix ? files.descend(*prefix, "bin/" + name_of(parent_of(site))) : "";
  return prefix && files.is_file(path) ? path : "";
}

bool Foreteller::is_native() const {
  return !context_.files.has_sysroot() && context_.target.platform == Platform::host();
}

Process Foreteller::start(const Requester& program, const std::string& file) {
  Process process = context_.loader.start(program, is_native() ? context_.files.try_enter(".") : "");
  const std::string frozen = frozen_folder_of(context_, file);
  if (context_.target.platform.is_windows()) {
    process.dll_folder = frozen;
  } else if (!frozen.empty()) {
    process.library_path.insert(process.library_path.begin(), frozen);
  }
  return process;
}

LoadOrder Foreteller::of_program(const std::string& path) {
  // `$ORIGIN` is that of the program's real file.
  const std::string real = context_.files.real(path);
  return {context_, start({real, &context_.binaries.library(real).info}, real), preloads_of(context_)};
}

bool Foreteller::comes_by_requirement(const std::string& path, Subject subject) {
  const std::string site = unpacked_.empty() ? "" : site_of(context_.files, path);
  return has(unpacked_, site) && !needs_in(context_, wheels_in(context_, site), subject).empty();
}

Reached in_wheel(Context& context, const std::string& site, Subject subject, const std::string& name) {
  for (const Named& folder : subject.part->directories({"wheel"})) {
    for (const auto& directory : expand_below(context.files, site, folder.name)) {
      if (const std::string path = context.files.descend(directory, name); context.files.is_file(path))
        return {path, &context.binaries.library(path), {directory, Why::by_wheel}};
    }
  }
  return {};
}

/// Python packages load their wheels and their own libraries by path, ahead of what needs them.
Reached Foreteller::amend(const std::string& root, Wheels wheels, const std::string& name,
                          Reached predicted) {
  const std::string site = site_of(context_.files, root);
  if (predicted.stop.rule == Why::by_path && predicted.path != root && wheels == Wheels::first &&
      context_.catalog.request_for_library(name_of(name)))
    predicted.stop.rule = Why::by_wheel;
  if (site.empty() || is_runtime(context_, name) || has(context_.files.with_slashes(name), '/'))
    return predicted;
  for (auto own = binaries_.begin(); !predicted && own != binaries_.end(); ++own) {
    if (same_library_name(loaded_name(own->info, own->path), name))
      return {own->path, &context_.binaries.library(own->path), {parent_of(own->path), Why::by_package}};
  }
  const auto request = wheels == Wheels::never ? std::nullopt : context_.catalog.request_for_library(name);
  if (!request || (predicted && is_inside(predicted.path, site))) return predicted;
  const Subject subject = context_.catalog.subject(*request);
  if (comes_by_requirement(root, subject)) {
    for (const auto& active : active_sites(context_)) {
      if (Reached installed = in_wheel(context_, active, subject, name)) return installed;
    }
    return {};
  }
  const bool is_systems = predicted.stop.rule == Why::by_cache || predicted.stop.rule == Why::by_default;
  if (predicted && (wheels != Wheels::first || !is_systems)) return predicted;
  Reached own = in_wheel(context_, site, subject, name);
  return own ? own : predicted;
}

LoadOrder Foreteller::open_all(const Strings& paths, const Framework* framework, Wheels wheels) {
  const std::string& root = paths.at(0);
  const std::string site = site_of(context_.files, root);
  Requester program;
  if (const std::string python = interpreter_of(context_.files, site); !python.empty()) {
    const std::string real = context_.files.real(python);
    if (const Binary& own = context_.binaries.library(real); own.refusal.code == Why::is_program)
      program = {real, &own.info};
  }
  LoadOrder order(context_, start(program, root), preloads_of(context_),
                  [this, root, wheels](const std::string& name, Reached predicted) {
                    return amend(root, wheels, name, std::move(predicted));
                  });
  const Majors majors = framework != nullptr ? majors_of_site(context_, site) : Majors();
  for (const auto& name :
       framework != nullptr && wheels == Wheels::first ? framework->loads_wheels : Strings()) {
    const auto subject = library_of(context_.catalog.find_if_sound(name));
    if (!subject) continue;
    for (const Named& file : subject->part->files) {
      const Reached wheel =
          file.cuda.meets(majors) ? in_wheel(context_, site, *subject, file.name) : Reached();
      if (!wheel) continue;
      order.open(wheel.path);
      break;
    }
  }
  for (const auto& path : paths) order.open(path);
  return order;
}

// A package that the loader alone cannot serve must load its wheels itself, and then loads all of them.
LoadOrder Foreteller::of_libraries(const Strings& paths, const Framework* framework) {
  const std::string site = site_of(context_.files, paths.at(0));
  if (site.empty() || has(unpacked_, site)) return open_all(paths, framework, Wheels::where_missed);
  if (framework != nullptr && framework->always_loads_wheels)
    return open_all(paths, framework, Wheels::first);
  const LoadOrder plain = open_all(paths, framework, Wheels::never);
  const bool misses_wheel = std::ranges::any_of(members_of(context_, plain), [&](const auto& member) {
    const Mapped& file = plain.mapped()[member.first];
    return !file.reached && in_wheel(context_, site, member.second.subject, file.names[0]);
  });
  return open_all(paths, framework, misses_wheel ? Wheels::first : Wheels::where_missed);
}

}  // namespace nvfind
