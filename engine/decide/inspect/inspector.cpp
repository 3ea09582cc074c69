#include "decide/inspect/inspector.hpp"

#include <nvfind/error.hpp>

#include "base/fault.hpp"
#include "base/path.hpp"
#include "decide/fixes/in_place.hpp"
#include "decide/inspect/companions.hpp"
#include "decide/inspect/compat.hpp"
#include "decide/inspect/identity.hpp"
#include "decide/inspect/imports.hpp"
#include "decide/inspect/naming.hpp"
#include "decide/inspect/policy.hpp"
#include "decide/inspect/stack.hpp"
#include "decide/inspect/stated.hpp"

namespace nvfind {

std::variant<Candidate, Cause> Inspector::inspect(Subject subject, const Found& found) {
  Files& files = context_.files;
  Candidate candidate;
  candidate.slot = slots_.of(subject);
  candidate.subject = subject;
  candidate.found = found;
  const FileInfo* wrapped =
      subject.part->kind == Kind::program ? &files.info(link_behind_script(found.path)) : nullptr;
  if (wrapped != nullptr && wrapped->problem.code == Why::dangling_link) return wrapped->problem;
  candidate.real =
      wrapped != nullptr && wrapped->type == FileType::regular ? wrapped->real : files.real(found.path);
  candidate.directory = files.real(found.place.directory);
  candidate.real_directory = parent_of(candidate.real);
  if (Cause refusal =
          subject.part->kind == Kind::library ? inspect_library(candidate) : inspect_other(candidate))
    return refusal;
  if (Cause refusal = apply_policy(context_, candidate)) return refusal;
  if (Cause refusal = apply_needs(context_, candidate)) return refusal;
  candidate.names = {name_of(found.path), name_of(candidate.real), candidate.soname};
  for (const CompanionFile& companion : candidate.companions)
    candidate.names.push_back(name_of(companion.path));
  return candidate;
}

Cause Inspector::inspect_other(Candidate& candidate) {
  const Kind kind = candidate.subject.part->kind;
  if (Cause refusal = context_.binaries.check_other(candidate.found.path, kind)) return refusal;
  candidate.path = candidate.real;
  if (kind == Kind::headers) candidate.path = candidate.real_directory = candidate.directory;
  identify(context_, context_.installations, {}, candidate);
  add_archives(candidate);
  return {};
}

/// An archive is of use without those that it needs, to a program that calls little of it.
void Inspector::add_archives(Candidate& candidate) {
  const Part& part = *candidate.subject.part;
  for (const Dependency& dependency : part.dependencies) {
    const auto needed = context_.catalog.subject_if_sound(Request{part.kind, dependency.name}.text());
    if (needed && applies(dependency.when, candidate) != Applies::no)
      candidate.needs.push_back(
          {.slot = slots_.of(*needed), .optional = true, .together = dependency.together});
  }
}

Cause Inspector::check_file(Candidate& candidate, const Binary& binary) {
  const Part& part = *candidate.subject.part;
  const Place& place = candidate.found.place;
  const SearchRules& rules = context_.catalog.rules();
  candidate.is_stub =
      rules.is_stub_directory(place.directory) || rules.is_stub_directory(candidate.directory) ||
      rules.is_stub_directory(candidate.real_directory) || is_stub_inside(binary, rules, part.driver);
  if (candidate.is_stub &&
      (place.loaded() || place.step == Step::stubs || (place.pinned() && context_.options.allow_stubs))) {
    candidate.warnings.push_back(as_warning(cause<Why::stub_taken>(candidate.path)));
  } else if (candidate.is_stub) {
    return cause<Why::is_stub>();
  }
  // A guest counts as having loaded what it is only foretold to load.
  if (place.loaded() && part.driver && context_.query.guest) check_against_module(candidate);
  if (place.loaded()) return {};

  if (part.driver && binary.refusal.code == Why::empty_file) return cause<Why::empty_driver>();
  if (binary.refusal) return binary.refusal;
  if (Cause refusal = check_names(context_, candidate)) return refusal;
  if (Cause refusal = check_stack(context_, binary.info)) {
    // The loader does make the stack executable for the libraries that a program starts with.
    if (!context_.query.guest) return refusal;
    candidate.warnings.push_back(as_warning(cause<Why::stack_wanted>(candidate.path, refusal),
                                            mend_in_place(context_, candidate.path, refusal)));
  }
  return part.driver ? check_against_module(candidate) : Cause();
}

Cause Inspector::check_against_module(Candidate& candidate) {
  const Version own = version_in_name(candidate);
  const Version& module = context_.machine.module();
  const Version& kernel = context_.machine.kernel();
  // A stated branch stands for any of its releases.
  const bool is_newer = own && (!kernel || (context_.machine.stated().driver ? own.parts[0] > kernel.parts[0]
                                                                             : own.parts > kernel.parts));
  if (is_newer && context_.catalog.rules().is_compat_directory(candidate.real_directory)) {
    Cause refusal = check_compat(context_, candidate);
    candidate.is_compat = !refusal;
    candidate.ahead_of_module = !candidate.is_compat;
    return refusal;
  }
  if (!own || !module || own.parts == module.parts) return {};
  if (own.parts < module.parts) return cause<Why::older_than_module>(own.text, module.text);
  candidate.ahead_of_module = !context_.catalog.rules().is_compat_directory(candidate.real_directory);
  if (candidate.ahead_of_module) {
    candidate.warnings.push_back(
        as_warning(cause<Why::newer_than_module>(candidate.path, own.text, module.text),
                   "reboot, if the driver has just been upgraded"));
  }
  return {};
}

Cause Inspector::inspect_library(Candidate& candidate) {
  const bool loaded = candidate.found.place.loaded();
  const Binary& binary = context_.binaries.library(
      candidate.found.path, [&](const std::string& need) { return !loaded && !is_runtime(context_, need); });
  candidate.path = context_.files.openable(candidate.found.path);
  candidate.info = &binary.info;
  candidate.soname = loaded_name(binary.info, candidate.path);
  for (const auto& module : context_.modules) {
    if (loaded && module.path == candidate.path) candidate.soname = module.soname;
  }
  if (Cause refusal = check_file(candidate, binary)) return refusal;

  const Strings companions = companions_beside(context_, candidate);
  if (!loaded) move_to_companions(candidate, companions);
  const Links links = follow_links(context_, candidate.subject, {candidate.path, candidate.info}, companions);
  if (links.refusal && !loaded) return links.refusal;

  Majors linked;
  for (const CatalogLink& link : links.catalog) {
    if (const Majors implied = link.subject.part->declared(link.name)->cuda; linked.meets(implied))
      linked = linked & implied;
  }
  identify(context_, context_.installations, linked, candidate);

  const Links later = add_companions(context_, candidate,
                                     candidate.subject.part->driver && context_.query.depth != Depth::answer
                                         ? context_.machine.module()
                                         : Version());
  for (const auto& name : candidate.info->needed) {
    const auto is_it = [&](const CompanionFile& file) {
      return same_library_name(name_of(file.path), name) || file.soname == name;
    };
    if (has_library(companions, name) && !loaded && std::ranges::none_of(candidate.companions, is_it)) {
      return cause<Why::need_beside_broken>(name);
    }
  }
  if (Cause refusal = loaded ? Cause() : check_for_guest(candidate)) return refusal;
  if (Cause refusal = add_declared_needs(candidate)) return refusal;
  add_linked_needs(candidate, links, Binding::at_load);
  add_linked_needs(candidate, later, Binding::later);
  add_linked_needs(candidate, {links.delayed, {}, {}, {}}, Binding::later);
  return {};
}

/// The program's own files may need symbols of it.
Cause Inspector::check_for_guest(const Candidate& candidate) {
  if (!context_.query.guest) return {};
  const std::vector<Requester>& users = context_.query.guest->files;
  for (const Requester& user : users) {
    if (!has_library(user.info->needed, candidate.soname)) continue;
    const std::string lack = link_between(context_, user, candidate.soname, candidate, users).first_lack();
    if (!lack.empty()) return cause<Why::lacks_symbol>(symbol_in(lack), user.path);
  }
  return {};
}

/// A library that finds its companions through `$ORIGIN` must be opened where they are, not by a lone link to
/// it.
void Inspector::move_to_companions(Candidate& candidate, const Strings& companions) {
  Files& files = context_.files;
  const std::string run_path = candidate.info->runpath.value_or(candidate.info->rpath.value_or(""));
  const bool all_here = std::ranges::all_of(companions, [&](const std::string& name) {
    return files.same_file(join_path(candidate.directory, name), join_path(candidate.real_directory, name));
  });
  if (all_here || run_path.find("ORIGIN") == std::string::npos) return;
  const std::string namesake = join_path(candidate.real_directory, name_of(candidate.found.path));
  candidate.path = files.same_file(namesake, candidate.real) ? files.openable(namesake) : candidate.real;
  candidate.directory = candidate.real_directory;
}

Cause Inspector::add_declared_needs(Candidate& candidate) {
  const Part& part = *candidate.subject.part;
  for (const auto* list : {&part.dependencies, &part.opened}) {
    const bool late = list == &part.opened;
    if (late && context_.query.depth < Depth::whole) continue;
    for (const Dependency& dependency : *list) {
      if (Cause refusal = add_declared_need(candidate, dependency, late)) return refusal;
    }
  }
  return {};
}

Cause Inspector::add_declared_need(Candidate& candidate, const Dependency& dependency, bool late) {
  const Applies verdict = applies(dependency.when, candidate);
  if (verdict == Applies::no) return {};
  const bool optional = dependency.optional || verdict == Applies::perhaps;
  Subject subject;
  const auto look_up = [&] { subject = context_.catalog.dependency(dependency); };
  if (!dependency.optional) {
    look_up();
  } else if (const auto fault = fault_of(look_up)) {
    candidate.warnings.push_back(
        as_warning(cause<Why::optional_left_out>(dependency.name, fault->cause()), step::validate_catalog()));
  }
  if (subject.entry != nullptr && subject.part->available) {
    candidate.needs.push_back({.slot = slots_.of(subject),
                               .optional = optional,
                               .driver = subject.part->driver,
                               .together = dependency.together,
                               .late = late});
  } else if (!optional) {
    return subject.entry == nullptr ? cause<Why::need_disabled>(dependency.name)
                                    : cause<Why::need_not_available>(dependency.name);
  }
  return {};
}

void Inspector::add_linked_needs(Candidate& candidate, const Links& links, Binding binding) {
  const bool optional = binding == Binding::later;
  const bool is_settled = candidate.found.place.loaded() && !optional;
  if (!is_settled) append(candidate.system_uses, links.system);
  for (const CatalogLink& link : links.catalog) {
    const solve::Slot slot = slots_.of(link.subject);
    auto need = std::ranges::find_if(candidate.needs, [&](const solve::Requirement& known) {
      return known.slot == slot && (known.link_name.empty() || same_library_name(known.link_name, link.name));
    });
    if (need == candidate.needs.end())
      need =
          candidate.needs.insert(need, {.slot = slot, .optional = true, .driver = link.subject.part->driver});
    need->optional = need->optional && optional;
    need->together = need->together && (!is_settled || find_loaded(context_.modules, link.name) == nullptr);
    need->link_name = link.name;
    need->late = need->late && optional;
  }
}

}  // namespace nvfind
