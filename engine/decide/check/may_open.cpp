#include "decide/check/may_open.hpp"

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "decide/check/carried.hpp"
#include "decide/check/foretell.hpp"
#include "decide/inspect/stated.hpp"

namespace nvfind {
namespace {

class NameOpener {
 public:
  NameOpener(Context& context, LoadOrder& order, std::set<std::string>& accounted)
      : context_(context), order_(order), accounted_(accounted), members_(members_of(context, order)) {
    for (const auto& [index, member] : members_) present_.insert(member.subject.part);
  }

  std::set<std::size_t> run() {
    const std::vector<std::size_t> own = own_indices(context_, order_, members_);
    const Strings paths = own_paths(context_, order_, members_);
    majors_ = likely_built_for(context_, order_, members_).cuda;
    std::vector<std::pair<Subject, StatedNeed>> needs;
    for (const auto& name : context_.catalog.names()) {
      const auto subject = library_of(context_.catalog.find_if_sound(name));
      if (!subject) continue;
      for (const StatedNeed& need : needs_of_owners(context_, paths, *subject)) {
        // A package has several libraries, and the program need not want the lesser ones.
        const auto main = context_.catalog.subject_of_package(need.package.name);
        if (!main || main->name != name || main->kind != Kind::library) continue;
        needs.emplace_back(*subject, need);
        stated_.insert(subject->part);
      }
    }
    for (const std::size_t index : own) open_from_strings(index);
    for (const auto& [subject, need] : needs) {
      if (!present_.contains(subject.part)) open_for(need, subject, own);
    }
    return opened_;
  }

 private:
  /// Those of the program's major, the newest first.
  [[nodiscard]] Strings declared_names(Subject subject) const {
    Strings names;
    for (const bool tells_major : {true, false}) {
      for (const Named& file : subject.part->files) {
        if (file.cuda.known() == tells_major && file.cuda.meets(majors_) && !has_wildcards(file.name))
          names.push_back(file.name);
      }
    }
    return names;
  }

  void open_from_strings(std::size_t index) {
    const Reached file = order_.mapped()[index].reached;
    if (renamed_copy(context_, name_of(file.path))) return;
    const auto found = names_in_strings(context_, {file.path, &file.binary->info});
    for (const auto& each : found) {
      const Subject subject = each.first;
      Strings exact;
      Strings bare;
      for (const auto& [other, name] : found) {
        if (other == subject)
          (is_dll_name(name) || name != link_name_of(name) ? exact : bare).push_back(name);
      }
      std::erase_if(exact, [&](const auto& name) { return !subject.part->majors_of(name).meets(majors_); });
      sort_newest_first(exact, context_.letter_case);
      // A name without a version is often the start of one that the program completes.
      if (exact.empty() && !bare.empty() && (majors_.known() || subject.part->driver))
        exact = declared_names(subject);
      // If its package names the library, or its site has the wheel, that says more than a last resort does.
      const std::string site = bare.empty() ? "" : site_of(context_.files, file.path);
      const auto is_in_site = [&](const std::string& name) {
        return !site.empty() && in_wheel(context_, site, subject, name);
      };
      const auto is_found = [&](const std::string& name) { return bool(reach(name, index)); };
      if (std::ranges::none_of(exact, is_found) &&
          (stated_.contains(subject.part) || std::ranges::any_of(exact, is_in_site)))
        continue;
      append(exact, bare);
      std::erase_if(exact, [&](const std::string& name) { return is_far_fetched(subject, name, index); });
      open_first(subject, exact, index);
    }
  }

  /// Packages that say what they need do not count on another library from outside their environment.
  bool is_far_fetched(Subject subject, const std::string& name, std::size_t asker) {
    if (stated_.empty() || stated_.contains(subject.part) || subject.part->driver) return false;
    const Reached reached = reach(name, asker);
    return reached && homes_of(context_, reached.path).empty();
  }

  void open_for(const StatedNeed& need, Subject subject, const std::vector<std::size_t>& own) {
    if (!need.cuda.meets(majors_)) return;
    Strings names = declared_names(subject);
    std::erase_if(names, [&](const std::string& name) { return !is_about(need, subject, name); });
    const auto is_owned = [&](std::size_t index) {
      return owns_any(context_, *need.owner, {order_.mapped()[index].reached.path});
    };
    const auto asker = std::ranges::find_if(own, is_owned);
    const auto is_accounted = [&](const std::string& name) { return accounted_.contains(library_key(name)); };
    if (asker == own.end() || std::ranges::any_of(names, is_accounted)) return;
    for (auto& name : names) {
      accounted_.insert(library_key(name));
      // A package that requires a wheel has some way to it, and is not after the system's copy.
      const Why rule = reach(name, *asker).stop.rule;
      const Reached wheel = in_wheel(context_, need.owner->record.base, subject, name);
      const bool is_systems = has(std::array{Why::by_cache, Why::by_default}, rule);
      if (wheel && (is_systems || rule == Why::none)) name = wheel.path;
      // If the name tells no major, nothing says that the system's file is one that an extra stands for.
      if (!wheel && is_systems && need.is_optional && !subject.part->majors_of(name).single()) return;
    }
    open_first(subject, names, *asker);
  }

  Reached reach(const std::string& name, std::size_t asker) {
    return context_.loader.reach(order_.process(), name, order_.chain_of(asker), Asked::by_loaded_library);
  }

  /// As a program would, it tries one name after another.
  void open_first(Subject subject, const Strings& names, std::size_t asker) {
    if (names.empty() || !present_.insert(subject.part).second) return;
    const auto is_found = [&](const std::string& name) { return bool(reach(name, asker)); };
    const auto found = std::ranges::find_if(names, is_found);
    const std::string& name = found != names.end() ? *found : names[0];
    const std::size_t known = order_.mapped().size();
    if (const std::size_t index = order_.open(name, asker); index >= known) opened_.insert(index);
    if (found != names.end() && majors_.meets(subject.part->majors_of(name)))
      majors_ = majors_ & subject.part->majors_of(name);
  }

  Context& context_;
  LoadOrder& order_;
  std::set<std::string>& accounted_;
  Members members_;
  Majors majors_;
  std::set<const Part*> present_;
  std::set<const Part*> stated_;
  std::set<std::size_t> opened_;
};

}  // namespace

std::set<std::size_t> open_what_it_may(Context& context, LoadOrder& order, std::set<std::string>& accounted) {
  return NameOpener(context, order, accounted).run();
}

}  // namespace nvfind
