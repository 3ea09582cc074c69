#include "act/watch/trace_log.hpp"
#include "act/watch/trace_misses.hpp"
#include "act/watch/traced_run.hpp"
#include "act/watch/watch.hpp"
#include "base/path.hpp"
#include "decide/check/gpu_access.hpp"
#include "decide/check/observed.hpp"
#include "decide/check/report.hpp"
#include "decide/plan/resolve.hpp"
#include "read/catalog/library_names.hpp"

namespace nvfind {
namespace {

class TraceJudge {
 public:
  /// A name that the program has merely asked for is blamed for its failure only on request.
  TraceJudge(Session& session, bool has_failed, bool blames_probes)
      : session_(session),
        context_(session.context),
        has_failed_(has_failed),
        blames_probes_(blames_probes),
        report_(session) {}

  Check run(const TracedRun& traced) {
    for (const Warning& gap : traced.gaps) report_.add(Severity::warning, gap.cause, gap.steps);
    for (TracedProcess& process : parse_trace_log(traced.log)) {
      if (!process.why_unwatched.empty())
        report_.add(Severity::warning,
                    cause<Why::runs_unwatched>(name_of(process.program),
                                               cause<Why::module_stepped_aside>(process.why_unwatched)),
                    "use `nvfind check` on the program, or `nvfind check --pid` while it runs");
      std::set<std::string> hits;
      for (TracedState& state : process.states) {
        respell(state);
        for (const auto& path : state.loaded) hits.insert(key_of(path));
      }
      for (const TracedState& state : process.states) {
        // The workers of one job all do the same.
        std::string whole = cat(process.program, join(state.loaded, ":"));
        for (const TracedSearch& search : state.searches) whole += cat(search.name, search.asker);
        if ((!state.searches.empty() || state.is_new) && seen_.insert(whole).second)
          judge_state(process, state, hits);
      }
    }
    add_machine_findings();
    return report_.finish();
  }

 private:
  /// The loader does not show whether the program could do without a GPU, so these are warnings.
  void add_machine_findings() {
    if (driver_parts_.empty()) return;
    for (const Obstacle& each : obstacles_to_gpus(context_))
      report_.add(Severity::warning, each.why, each.fix);
    if (!has_failed_) return;
    if (has_no_gpu(context_)) report_.add(Severity::warning, cause<Why::no_gpu>(), how_to_get_gpu);
    for (const Warning& each : interfaces_offered(context_, driver_parts_))
      report_.add(Severity::warning, each.cause, each.steps);
  }

  /// Equal for the names of all releases of one library.
  static std::string key_of(const std::string& path) { return link_name_of(name_of(path)); }

  /// The loader leaves in a path each ".." of each run path on the way.
  void respell(TracedState& state) {
    const auto enter = [&](std::string& path) {
      if (path.starts_with('/')) path = context_.files.enter(path);
    };
    std::ranges::for_each(state.loaded, enter);
    for (TracedSearch& search : state.searches) {
      enter(search.asker);
      enter(search.path);
    }
  }

  /// The search that a name or a path was last part of.
  static const TracedSearch* search_for(const TracedState& state, const std::string& name,
                                        const std::string& path) {
    const TracedSearch* best = nullptr;
    for (const TracedSearch& search : state.searches) {
      if (search.was_opened && search.path == path) return &search;
      if (path.empty() && search.name == name) best = &search;
    }
    return best;
  }

  /// With the rule that the real loader went by, or with the file that it stopped at.
  Reached as_observed(const TracedProcess& process, const TracedState& state, const std::string& name,
                      const Reached& reached) {
    const TracedSearch* search = search_for(state, name, reached.path);
    if (search == nullptr || search->path.empty())
      return {reached.path, reached.binary, {{}, reached ? Why::by_mapping : Why::none}};
    const Binary& binary = context_.binaries.library(search->path);
    const Flaw flaw = flaw_of(binary.refusal);
    if (!reached && (flaw == Flaw::architecture || flaw == Flaw::unreadable)) return {};
    Stop stop{parent_of(search->path), search->rule};
    if (stop.rule == Why::by_library_path) stop.owner = "LD_LIBRARY_PATH";
    if (stop.rule == Why::by_runpath) stop = owner_of_run_path(process, state, *search);
    return {search->path, &binary, stop};
  }

  Stop owner_of_run_path(const TracedProcess& process, const TracedState& state, const TracedSearch& search) {
    Strings owners = {search.asker.empty() ? process.program : search.asker, process.program};
    append(owners, state.loaded);
    for (const auto& owner : owners) {
      const LibraryInfo& info = context_.binaries.library(owner).info;
      const auto holds_it = [&](const std::string& directory) {
        return context_.files.same_file(directory, parent_of(search.path));
      };
      const bool counts = info.rpath || &owner == owners.data();
      if (counts && std::ranges::any_of(context_.loader.run_path({owner, &info}), holds_it))
        return {{}, info.runpath ? Why::by_runpath : Why::by_rpath, owner};
    }
    return {{}, Why::by_runpath, owners[0]};
  }

  void judge_state(const TracedProcess& process, const TracedState& state,
                   const std::set<std::string>& hits) {
    const auto amend = [&](const std::string& name, const Reached& reached) {
      return as_observed(process, state, name, reached);
    };
    Process running = with_loaded(context_, process.program, state.loaded);
    running.library_path.clear();
    for (const auto& directory : split(process.library_path, ":;"))
      running.library_path.push_back(context_.files.try_enter(directory));
    LoadOrder order = observed_order(context_, running, amend, openings_of(state));
    Image image(session_, order, Image::Loaded::is_judged, name_starts_);
    const auto weight = [&](const Mapped& file, std::size_t time, bool is_probe) {
      const bool is_fatal = file.load == 0 || (has_failed_ && (blames_probes_ || !is_probe) &&
                                               !has_gone_on(context_, process, time));
      return is_fatal ? Severity::error : Severity::warning;
    };
    std::vector<Fault> faults = failed_loads(image);
    for (Fault& fault : faults)
      fault.severity = weight(image.file(fault.other.value_or(fault.culprit)), state.time, false);

    // The loader gave up before it came to some needs. Those that it would miss too count.
    std::erase_if(image.members, [&](const auto& member) {
      const Mapped& file = image.file(member.first);
      return !file.reached && search_for(state, file.names[0], {}) == nullptr &&
             !is_out_of_reach(image, member.first);
    });
    for (const auto& [index, member] : image.members) {
      const Mapped& file = image.file(index);
      if (member.subject.part->driver) driver_parts_.insert(member.subject.entry->name);
      if (file.reached || hits.contains(key_of(file.names[0]))) continue;
      const Severity severity = weight(
          file,
          search_for(state, file.names[0], {}) != nullptr ? first_miss(process, file.names[0]) : state.time,
          file.is_opened);
      if (severity == Severity::warning && is_optional_for(context_, {image.asker(index)}, member.subject)) {
        report_.add_absent(file.names[0]);
      } else {
        faults.push_back({severity, cause_of_miss(image, index), index});
      }
    }
    if (!state.searches.empty()) append(faults, judge(image));
    append(faults, names_beyond_catalog(image));
    if (state.searches.empty() && faults.empty()) return;
    report_.add_checked(process.program);
    report_.add_files(image, process.program, process.pid);
    report_.add_faults(image, faults);
  }

  /// A search that met a sound file and mapped nothing only asked whether that was loaded.
  std::vector<Opening> openings_of(const TracedState& state) {
    std::vector<Opening> openings;
    for (const TracedSearch& search : state.searches) {
      if (search.was_opened || search.path.empty() || context_.binaries.library(search.path).refusal)
        openings.push_back({search.name, search.asker});
    }
    return openings;
  }

  Session& session_;
  Context& context_;
  bool has_failed_;
  bool blames_probes_;
  Strings name_starts_ = library_name_starts(context_.catalog);
  CheckReport report_;
  std::set<std::string> seen_;
  std::set<std::string> driver_parts_;  ///< The entries that were asked for.
};

}  // namespace

Trace trace_command(Options options, Catalog& catalog, const Strings& command, const TraceOptions& how) {
  options.this_process = false;
  options.follow_packages = true;
  Session before(options, catalog);
  require_readable_options(before.context);
  const TracedRun traced = run_traced(before.context, command, how);
  // The command may have changed the disk.
  options.program_prefixes = prefixes_of({traced.program});
  Session session(options, catalog);
  const bool has_failed = traced.exit_code != 0;
  Check check = TraceJudge(session, has_failed, false).run(traced);
  const auto lacks_cause = [&] {
    return has_failed && std::ranges::count(check.problems, Severity::error, &Problem::severity) == 0;
  };
  if (lacks_cause() && !check.problems.empty()) check = TraceJudge(session, true, true).run(traced);
  if (lacks_cause())
    check.coverage.unchecked.insert(check.coverage.unchecked.begin(),
                                    notes_of({cause<Why::failure_unexplained>(traced.exit_code)})[0]);
  return {std::move(check), traced.exit_code, traced.signal};
}

}  // namespace nvfind
