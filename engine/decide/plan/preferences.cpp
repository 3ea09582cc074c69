#include "decide/plan/preferences.hpp"

#include "decide/inspect/stated.hpp"
#include "decide/plan/gpu_fits.hpp"
#include "decide/plan/relations.hpp"

namespace nvfind {
namespace {

class Preferences {
 public:
  Preferences(Offers& offers, solve::Rules rules, solve::Solution& solution)
      : offers_(offers), session_(offers.session()), rules_(std::move(rules)), solution_(solution) {}

  std::vector<Warning> run() {
    prefer_known_versions();
    for (const Candidate* file : chosen()) {
      if (file->found.place.chosen()) rules_.fixed[file->slot] = file;
    }
    for (const Candidate* file : chosen()) {
      if (file->ahead_of_module && !file->found.place.chosen()) prefer_modules_version(file->slot);
    }
    if (const Majors majors = common_majors(); majors.known()) {
      prefer_drivers_majors(majors);
      prefer_loaded_majors();
    }
    prefer_gpus();
    // What the process has loaded counts as if it were in the call.
    for (const Candidate* library : session_.loaded()) {
      if (chosen_for(solution_, library->slot) == nullptr) rules_.given.emplace(library->slot, library);
    }
    prefer_relations();
    prefer_default_majors();
    if (session_.context.query.depth == Depth::shipped && session_.context.query.is_for_environment)
      prefer_stated_versions();
    for (const solve::Slot slot : offers_.requests()) {
      const Subject subject = session_.subject(slot);
      const Kind kind = subject.part->kind;
      if (kind != Kind::library && kind != Kind::program) prefer_same_installation(slot);
    }
    for (const Tie& tie : ties()) {
      if (!tie.holds()) add_once(warnings_, broken_tie(session_, tie));
    }
    warn_of_unknown_versions();
    if (guards_gpus_) append(warnings_, fits_.warnings(chosen()));
    return std::move(warnings_);
  }

 private:
  [[nodiscard]] std::vector<const Candidate*> chosen() const {
    std::vector<const Candidate*> files;
    for (const solve::Slot slot : offers_.slots()) {
      if (const Candidate* file = chosen_for(solution_, slot)) files.push_back(file);
    }
    return files;
  }

  /// With what the process has loaded.
  [[nodiscard]] std::vector<const Candidate*> in_use() const {
    std::vector<const Candidate*> files = chosen();
    for (const auto& [slot, library] : rules_.given) add_once(files, &as_candidate(*library));
    return files;
  }

  /// Those that concern a chosen file.
  [[nodiscard]] std::vector<Tie> ties() const {
    std::vector<Tie> all = ties_among(in_use());
    std::erase_if(all, [&](const Tie& tie) {
      return rules_.given.contains(tie.own->slot) && rules_.given.contains(tie.other->slot);
    });
    return all;
  }

  [[nodiscard]] Majors common_majors() const {
    Majors majors;
    for (const Candidate* file : chosen()) majors = majors & file->cuda.majors;
    return majors;
  }

  /// A chosen file that is not of these majors.
  [[nodiscard]] std::string outsider(Majors majors) const {
    const auto files = chosen();
    const auto found =
        std::ranges::find_if(files, [&](const Candidate* file) { return !file->cuda.majors.meets(majors); });
    return (found == files.end() ? files[0] : *found)->path;
  }

  /// False if no set fits the stricter rules. If one does, they and it stand from now on. With no cause,
  /// a change is no warning.
  bool adopt(solve::Rules stricter, const Cause& because) {
    const auto serves_worse = [&](const Candidate& old, const Candidate& now) {
      return fits_.is_misfit(now) && !fits_.is_misfit(old);
    };
    if (guards_gpus_ && !shun(stricter, serves_worse)) return false;
    solve::Solution better = offers_.solve(stricter);
    if (!better.found) return false;
    for (const Candidate* old : chosen()) {
      const Candidate* now = chosen_for(better, old->slot);
      if (now == old || !because) continue;
      warnings_.push_back(as_warning(now != nullptr
                                         ? cause<Why::preferred>(mention(*now), mention(*old), because)
                                         : cause<Why::left_out>(mention(*old), because)));
      break;
    }
    // The first reason for passing over a file is the true one; later solves only repeat the choice.
    solution_.refused.merge(better.refused);
    solution_.chosen = std::move(better.chosen);
    rules_ = std::move(stricter);
    return true;
  }

  bool adopt_majors(Majors majors, const Cause& because) {
    if (!majors.known()) return true;
    solve::Rules stricter = rules_;
    stricter.preferred = stricter.preferred & majors;
    if (!stricter.preferred.meets(stricter.cuda.majors)) return false;
    // A file that tells no major may be a wrapper or a copy of the very one that it would replace.
    const auto wins_by_silence = [&](const Candidate& old, const Candidate& now) {
      return !old.cuda.majors.meets(majors) && !now.cuda.majors.known();
    };
    return (common_majors().within(majors) || shun(stricter, wins_by_silence)) && adopt(stricter, because);
  }

  /// Makes the rules stricter until no file of their set is a poor replacement for the one that is chosen
  /// now. False if that leaves no set.
  template <class IsPoor>
  bool shun(solve::Rules& stricter, IsPoor is_poor) {
    while (true) {
      const solve::Solution trial = offers_.solve(stricter);
      const std::size_t before = stricter.shunned.size();
      for (const Candidate* old : chosen()) {
        const Candidate* now = chosen_for(trial, old->slot);
        if (now != nullptr && now != old && is_poor(*old, *now)) stricter.shunned.push_back(now);
      }
      if (!trial.found || stricter.shunned.size() == before) return trial.found;
    }
  }

  [[nodiscard]] bool has_gpus() const {
    const auto may_have_code = [](const Candidate* file) { return !file->subject.part->driver; };
    return std::ranges::any_of(chosen(), may_have_code) && !session_.context.machine.gpus().empty();
  }

  /// A loader's choice is no user's, so it gives way.
  void prefer_gpus() {
    if (!has_gpus()) return;
    const auto fixed = rules_.fixed;
    std::erase_if(rules_.fixed, [](const auto& each) {
      return as_candidate(*each.second).found.place.step == Step::loaders_choice;
    });
    const GpuJudge judge(session_.context, GpuJudge::Reading::last_resort);
    for (const Gpu& gpu : session_.context.machine.gpus()) {
      const Majors serving = judge.majors_for(gpu);
      if (common_majors().known())
        adopt_majors(serving, cause<Why::gpu_needs_other>(common_majors().text(), gpu.label()));
    }
    // Another choice may bring more slots.
    for (std::size_t next = 0; next != offers_.slots().size();) {
      const Candidate* file = chosen_for(solution_, offers_.slots()[next++]);
      if (file == nullptr || !fits_.is_misfit(*file)) continue;
      const auto is_poor = [&](const Candidate& old, const Candidate& now) {
        const GpuFit& fit = fits_.of(now);
        return &old == file ? fit.is_misfit() || fit.level == GpuFit::Level::unknown
                            : fit.is_misfit() && !fits_.is_misfit(old);
      };
      solve::Rules stricter = rules_;
      stricter.shunned.push_back(file);
      const GpuFit& fit = fits_.of(*file);
      if (shun(stricter, is_poor)) adopt_keeping_all(stricter, cause<Why::about_path>(fit.path, fit.why));
    }
    guards_gpus_ = true;
    for (const auto& [slot, option] : fixed) {
      if (chosen_for(solution_, slot) == option) rules_.fixed[slot] = option;
    }
  }

  void prefer_known_versions() {
    for (std::size_t i = 0; i < rules_.demands.size(); ++i) {
      solve::Rules stricter = rules_;
      stricter.demands[i].is_strict = true;
      if (stricter.demands[i].range) adopt(stricter, {});
    }
  }

  void warn_of_unknown_versions() {
    for (const solve::Demand& demand : rules_.demands) {
      if (!has(offers_.requests(), demand.slot)) continue;
      const Candidate& file = as_candidate(*solution_.chosen.at(demand.slot));
      if (demand.range.holds(file.release) == Verdict::perhaps)
        add_once(warnings_, as_warning(cause<Why::version_unknown>(file.path, demand.range.text(),
                                                                   file.release.text())));
    }
  }

  /// One at a time, those that are broken last. A change may bring in files with relations of their own.
  void prefer_relations() {
    std::vector<solve::Match> tried;
    while (true) {
      std::vector<Tie> open = ties();
      std::erase_if(open, [&](const Tie& tie) { return has(tried, tie.match()); });
      if (open.empty()) return;
      solve::Rules stricter = rules_;
      for (const Tie& tie : open) stricter.matches.push_back(tie.match());
      const auto broken = std::ranges::find_if_not(open, &Tie::holds);
      if (broken == open.end()) {
        rules_ = std::move(stricter);
      } else if (!adopt_keeping_all(stricter, broken->rule())) {
        open = {std::ranges::max(open, {}, &Tie::holds)};
        stricter = rules_;
        stricter.matches.push_back(open[0].match());
        adopt_keeping_all(stricter, open[0].rule());
      }
      for (const Tie& tie : open) tried.push_back(tie.match());
    }
  }

  /// Leaving an optional library out would keep a relation too, and help nobody.
  bool adopt_keeping_all(const solve::Rules& stricter, const Cause& because) {
    const solve::Solution better = offers_.solve(stricter);
    const auto is_left_out = [&](const Candidate* file) {
      return better.chosen.contains(file->slot) && chosen_for(better, file->slot) == nullptr;
    };
    return better.found && std::ranges::none_of(chosen(), is_left_out) && adopt(stricter, because);
  }

  void prefer_default_majors() {
    if (!common_majors().known()) return;
    Context& context = session_.context;
    const Majors by_default = context.catalog.rules().prefer_cuda;
    const bool is_open = context.options.follow_packages && !rules_.cuda.majors.known();
    if (is_open && (!common_majors().meets(by_default) || may_lead_elsewhere(context, common_majors())))
      prefer_lead(session_.lead());
    // The site's default is no news to its users.
    adopt_majors(by_default, {});
  }

  void prefer_lead(const Lead& lead) {
    // An earlier preference, or the caller, may have had the last word on the major.
    const auto names_release = [](const solve::Demand& demand) {
      return !demand.name.empty() || demand.cuda.known() || demand.range;
    };
    if (!rules_.preferred.meets(lead.cuda) || adopt_majors(lead.cuda, lead.why) ||
        std::ranges::any_of(rules_.demands, names_release))
      return;
    // A survey meets each file of another major, which is no problem there.
    if (session_.context.query.detail == Detail::survey) return;
    std::vector<Subject> strangers;
    std::vector<Subject> lacking;  // The others have only followed these into another major.
    for (const Candidate* file : chosen()) {
      if (file->cuda.majors.meets(lead.cuda)) continue;
      if (file->found.place.chosen()) return;
      if (!has(offers_.requests(), file->slot)) continue;
      strangers.push_back(file->subject);
      const auto is_of_lead = [&](const Candidate& other) { return other.cuda.majors.within(lead.cuda); };
      if (std::ranges::none_of(session_.stream(file->slot).so_far(), is_of_lead))
        lacking.push_back(file->subject);
    }
    warnings_.push_back(
        as_warning(cause<Why::major_not_loaded>(outsider(lead.cuda), common_majors().text(), lead.why),
                   Advice(session_).to_install_all(lacking.empty() ? strangers : lacking, lead.cuda)));
  }

  /// What is built with the set will run beside the environment's packages.
  void prefer_stated_versions() {
    for (const solve::Slot slot : std::vector(offers_.slots())) {
      for (const StatedNeed& need : needs_of_environment(session_.context, session_.subject(slot))) {
        const Candidate* file = chosen_for(solution_, slot);
        const Cause why = file != nullptr && file->info != nullptr ? against_need(need, *file) : Cause();
        if (why.code != Why::below_need) continue;
        solve::Rules stricter = rules_;
        stricter.demands.push_back({.slot = slot, .range = need.range.floor()});
        if (!adopt_keeping_all(stricter, need.why()))
          add_once(warnings_,
                   as_warning(cause<Why::about_path>(file->path, why), to_meet(session_.context, need)));
      }
    }
  }

  void prefer_modules_version(solve::Slot slot) {
    const Version& module = session_.context.machine.module();
    for (std::size_t i = 0; offers_.option(slot, i) != nullptr; ++i) {
      const solve::Option* option = offers_.option(slot, i);
      if (as_candidate(*option).version.parts != module.parts) continue;
      solve::Rules stricter = rules_;
      stricter.fixed[slot] = option;
      if (adopt(stricter, cause<Why::module_is>(module.text))) return;
    }
  }

  void prefer_drivers_majors(Majors current) {
    const auto& [driver, warnings] = session_.driver_for(current);
    append(warnings_, warnings);
    const Majors runs = session_.majors_run_by(driver);
    const Cause cannot = cause<Why::driver_cannot_run>(driver.text, current.text());
    if (adopt_majors(runs, cannot)) return;
    warnings_.push_back(session_.driver_too_old(outsider(runs), current, driver));
  }

  void prefer_loaded_majors() {
    const Majors loaded = session_.loaded_majors();
    const Cause fact = cause<Why::cuda_loaded>(loaded.text());
    if (!adopt_majors(loaded, fact))
      warnings_.push_back(
          as_warning(cause<Why::major_not_loaded>(outsider(loaded), common_majors().text(), fact)));
  }

  /// The libraries that a request of another kind should match: its own entry's, or else the requested ones
  /// that have something to do with a CUDA release.
  [[nodiscard]] std::vector<const Candidate*> partners(Subject subject) const {
    std::vector<const Candidate*> libraries;
    for (const Candidate* file : in_use()) {
      const Subject other = file->subject;
      if (other.part->kind != Kind::library || other.part->driver) continue;
      if (other.entry == subject.entry) return {file};
      const bool related = !subject.entry->any_cuda && (other.entry->toolkit || file->cuda.majors.known());
      if (related && (has(offers_.requests(), file->slot) || rules_.given.contains(file->slot)))
        libraries.push_back(file);
    }
    return libraries;
  }

  void prefer_same_installation(solve::Slot slot) {
    const auto libraries = partners(session_.subject(slot));
    if (libraries.empty()) return;
    const auto paired = [&](bool strict) {
      solve::Rules stricter = rules_;
      for (const Candidate* library : libraries) stricter.pairings.push_back({slot, library->slot, strict});
      return stricter;
    };
    // A set that keeps a further rule is still the first that does.
    const std::string& installation = solution_.chosen.at(slot)->installation;
    if (std::ranges::all_of(libraries,
                            [&](const Candidate* each) { return each->installation == installation; })) {
      rules_ = paired(true);
      return;
    }
    const Cause because =
        cause<Why::same_installation>(session_.subject(slot).request(), libraries[0]->subject.request());
    if (!adopt(paired(false), because)) {
      const Candidate& own = as_candidate(*solution_.chosen.at(slot));
      // A relation that is broken has its own warning, and a library of the same release needs none.
      const auto settles_it = [&](const Tie& tie) {
        const bool is_one_release = tie.own->subject.entry == tie.other->subject.entry &&
                                    !tie.own->release.is_partial && !tie.other->release.is_partial;
        return (tie.own == &own || tie.other == &own) && (!tie.holds() || is_one_release);
      };
      if (std::ranges::any_of(ties(), settles_it)) return;
      const auto stranger = std::ranges::find_if(
          libraries, [&](const Candidate* library) { return library->installation != own.installation; });
      const Candidate& other = stranger == libraries.end() ? *libraries[0] : **stranger;
      const bool both_tell = other.subject.entry == own.subject.entry && own.version && other.version;
      warnings_.push_back(as_warning(both_tell
                                         ? cause<Why::versions_differ>(mention(own), mention(other),
                                                                       own.version.text, other.version.text)
                                         : cause<Why::installations_differ>(mention(own), mention(other))));
      return;
    }
    // The same minor is reason enough to leave a library where it is, but its own installation's files are
    // better.
    const solve::Rules before = rules_;
    solve::Rules strict = paired(true);
    for (const Candidate* file : chosen()) {
      if (file->slot != slot) strict.fixed[file->slot] = file;
    }
    if (adopt(strict, because)) rules_.fixed = before.fixed;
  }

  Offers& offers_;
  Session& session_;
  solve::Rules rules_;
  solve::Solution& solution_;
  std::vector<Warning> warnings_;
  GpuFits fits_{session_};
  bool guards_gpus_ = false;  ///< No later preference may bring in a file that serves the GPUs worse.
};

}  // namespace

std::vector<Warning> apply_preferences(Offers& offers, solve::Rules rules, solve::Solution& solution) {
  return Preferences(offers, std::move(rules), solution).run();
}

}  // namespace nvfind
