#include "decide/plan/assemble.hpp"

#include <nvfind/error.hpp>

#include "base/path.hpp"
#include "decide/inspect/imports.hpp"
#include "decide/plan/advice.hpp"
#include "decide/plan/record.hpp"
#include "decide/plan/subset.hpp"

namespace nvfind {
namespace {

class Assembler {
 public:
  Assembler(Offers& offers, const solve::Solution& solution)
      : offers_(offers), context_(offers.session().context), solution_(solution) {}

  Plan run() {
    plan_.target = context_.target.platform.name();
    plan_.for_this_process = context_.target.is_this_process;
    add_system_libraries();
    for (const solve::Slot slot : offers_.requests()) {
      const Candidate& file = *chosen(slot);
      const std::optional<std::string> version =
          file.version ? std::optional(file.version.text) : std::nullopt;
      plan_.results.push_back({file.subject.entry->name, file.subject.part->kind, file.path,
                               file.found.place.found_via, version, file.cuda.text()});
      add(file);
    }
    // What is opened late comes after all that is loaded, and may open more in turn.
    const std::size_t first_late = plan_.files.size();
    while (!late_.empty()) {
      const Candidate& file = *late_.front();
      late_.pop_front();
      add(file);
    }
    for (std::size_t i = first_late; i < plan_.files.size(); ++i) plan_.files[i].late = true;
    for (const auto& [slot, index] : placed_) {
      std::vector<std::size_t> needs;
      for (const solve::Requirement& need : chosen(slot)->needs) {
        if (chosen(need.slot) == nullptr) continue;
        if (need.late) add_once(plan_.files[index].opens, chosen(need.slot)->subject.request());
        if (!need.late) add_once(needs, placed_.at(need.slot));
      }
      for (const CompanionFile& companion : chosen(slot)->companions) {
        if (const Candidate* entry = chosen_at(companion.path)) add_once(needs, placed_.at(entry->slot));
      }
      plan_.files[index].needs.insert(plan_.files[index].needs.begin(), needs.begin(), needs.end());
    }
    for (std::size_t i = 0; i < plan_.results.size(); ++i) answer_with_companion(i);
    return std::move(plan_);
  }

 private:
  [[nodiscard]] const Candidate* chosen(solve::Slot slot) const { return chosen_for(solution_, slot); }

  /// A companion that is in the set as an entry of its own is listed as that entry.
  [[nodiscard]] const Candidate* chosen_at(const std::string& path) const {
    for (const solve::Slot slot : offers_.slots()) {
      if (chosen(slot) != nullptr && chosen(slot)->path == path) return chosen(slot);
    }
    return nullptr;
  }

  /// For a request that is a companion's name.
  void answer_with_companion(std::size_t request) {
    for (const std::size_t need : plan_.files[placed_.at(offers_.requests()[request])].needs) {
      File& companion = plan_.files[need];
      if (!same_library_name(name_of(companion.path), offers_.asked()[request].file_name)) continue;
      plan_.results[request].path = companion.path;
      companion.preload = true;
    }
  }

  /// A process gets the first copy of a library that is loaded, and all later users get that one too.
  void add_system_libraries() {
    Strings names;
    std::map<std::string, std::vector<const SystemUse*>> uses;
    for (const solve::Slot slot : offers_.slots()) {
      if (chosen(slot) == nullptr) continue;
      for (const SystemUse& use : chosen(slot)->system_uses) {
        const std::string name = is_dll_name(use.name) ? lower(use.name) : use.name;
        add_once(names, name);
        uses[name].push_back(&use);
      }
    }
    for (const auto& name : names) arbitrate(name, uses[name]);
  }

  void arbitrate(const std::string& name, const std::vector<const SystemUse*>& uses) {
    Strings versions;
    for (const SystemUse* use : uses) append(versions, use->versions);
    const auto serves_all = [&](const SystemUse* use) {
      return first_missing_version(*use->info, versions).empty();
    };
    if (std::ranges::all_of(uses, serves_all) && std::ranges::none_of(uses, &SystemUse::needs_preload))
      return note_if_private(*uses[0], versions);
    const auto best = std::ranges::find_if(uses, serves_all);
    if (best == uses.end()) {
      std::vector<Cause> grounds;
      for (const SystemUse* use : uses)
        add_once(grounds, cause<Why::lacks_version>(use->path, first_missing_version(*use->info, versions)));
      throw Error(cause<Why::no_one_copy>(name, grounds), cat("put a newer ", name, " on LD_LIBRARY_PATH"));
    }
    plan_.files.push_back(system_file(**best));
  }

  File system_file(const SystemUse& use) {
    File file{stem_of(use.name),
              Kind::library,
              Role::system,
              context_.files.openable(use.path),
              "system-search",
              use.name,
              {}};
    file.stamp = stamp_of(file.path);
    file.driver = is_the_drivers(use);
    return file;
  }

  /// Only the driver's libraries need it, or one of them does that lies beside it.
  bool is_the_drivers(const SystemUse& use) {
    bool has_other_user = false;
    for (const solve::Slot slot : offers_.slots()) {
      const Candidate* user = chosen(slot);
      if (user == nullptr ||
          std::ranges::find(user->system_uses, use.path, &SystemUse::path) == user->system_uses.end())
        continue;
      const bool is_driver = user->subject.part->driver;
      if (is_driver && user->real_directory == parent_of(context_.files.real(use.path))) return true;
      has_other_user = has_other_user || !is_driver;
    }
    return !has_other_user;
  }

  void note_if_private(const SystemUse& use, const Strings& versions) {
    Loader& loader = context_.loader;
    if (has(loader.directories_by({Why::by_default}), parent_of(use.path)) ||
        has(loader.cached(loader.own(), use.name), use.path))
      return;
    const Reached usual = loader.reach_plainly(use.name);
    plan_.system_libraries.push_back(system_file(use));
    plan_.system_libraries.back().preload = usual.binary == nullptr || usual.binary->refusal ||
                                            usual.path == use.path ||
                                            !first_missing_version(usual.binary->info, versions).empty();
  }

  Stamp stamp_of(const std::string& path) {
    const FileInfo& info = context_.files.info(path);
    return {context_.files.openable(path), info.size, info.modified};
  }

  void add(const Candidate& file) {
    if (!visited_.insert(file.slot).second) return;
    for (const solve::Requirement& need : file.needs) {
      if (const Candidate* dependency = chosen(need.slot)) {
        need.late ? late_.push_back(dependency) : add(*dependency);
      } else if (need.driver && !need.optional) {
        note_missing_driver(file, offers_.session().subject(need.slot));
      } else if (file.info == nullptr) {
        const Subject needed = offers_.session().subject(need.slot);
        add_once(plan_.warnings,
                 as_warning(cause<Why::part_missing>(file.path, needed.request()),
                            Advice(offers_.session()).to_install({needed, file.cuda.majors})));
      }
    }
    const Subject subject = file.subject;
    const Role role = has(offers_.requests(), file.slot) ? Role::requested : Role::dependency;
    File entry{subject.entry->name,        subject.part->kind, role, file.path,
               file.found.place.found_via, file.soname,        {}};
    entry.driver = subject.part->driver;
    entry.deepbind = subject.part->deepbind;
    std::vector<std::size_t> companions;
    add_companions(file, entry, Order::before_library, companions);
    const std::size_t index = placed_[file.slot] = plan_.files.size();
    plan_.files.push_back(entry);
    add_companions(file, entry, Order::after_library, companions);
    File& own = plan_.files[index];
    own.needs = std::move(companions);
    own.stub = file.is_stub;
    own.loaded = file.found.place.loaded();
    if (subject.part->dll_directory) own.dll_directory = file.real_directory;
    own.request = subject.request();
    if (file.version) own.version = file.version.text;
    set_cuda(own, file.cuda);
    if (file.release) own.release = file.release.text();
    own.stamp = stamp_of(subject.part->kind == Kind::headers
                             ? join_path(file.path, below(file.found.path, file.found.place.directory))
                             : file.found.path);
    for (const Warning& warning : file.warnings) add_once(plan_.warnings, warning);
  }

  enum class Order { before_library, after_library };

  void add_companions(const Candidate& file, File like, Order order, std::vector<std::size_t>& indices) {
    like.role = Role::companion;
    for (const CompanionFile& companion : file.companions) {
      if (companion.needs_library != (order == Order::after_library)) continue;
      if (const Candidate* same = chosen_at(companion.path)) {
        add(*same);
        continue;
      }
      like.name = stem_of(name_of(companion.path));
      like.path = companion.path;
      like.soname = companion.soname;
      like.preload = companion.preload;
      like.stamp = stamp_of(companion.path);
      indices.push_back(plan_.files.size());
      plan_.files.push_back(like);
    }
  }

  void note_missing_driver(const Candidate& file, Subject driver) {
    if (has(plan_.missing_drivers, driver.entry->name)) return;
    plan_.missing_drivers.push_back(driver.entry->name);
    const solve::Slot slot = offers_.session().inspector.slots().of(driver);
    for (const Candidate& present : offers_.session().stream(slot).so_far()) {
      const auto refused = solution_.refused.find(&present);
      if (refused == solution_.refused.end() || refused->second.clashes.empty()) continue;
      const solve::Clash& clash = refused->second.clashes[0];
      plan_.warnings.push_back(as_warning(
          cause<Why::driver_unfit>(as_candidate(*clash.option).path, cause_of(clash, {})), newer_driver));
      return;
    }
    if (context_.machine.stated().driver) return;
    plan_.warnings.push_back(as_warning(cause<Why::driver_needed>(file.path, driver.part->files.at(0).name)));
  }

  Offers& offers_;
  Context& context_;
  const solve::Solution& solution_;
  std::set<solve::Slot> visited_;
  std::deque<const Candidate*> late_;
  std::map<solve::Slot, std::size_t> placed_;
  Plan plan_;
};

}  // namespace

Plan assemble_plan(Offers& offers, const solve::Solution& solution) {
  return Assembler(offers, solution).run();
}

}  // namespace nvfind
