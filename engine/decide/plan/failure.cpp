#include "decide/plan/failure.hpp"

#include <unordered_set>

#include "base/option_names.hpp"

#include "decide/fixes/in_place.hpp"
#include "decide/inspect/undeclared.hpp"
#include "decide/plan/damage.hpp"
#include "decide/plan/record.hpp"

namespace nvfind {
namespace {

constexpr std::size_t most_shown = 3;

/// "looked in: /env (conda); /lib, /usr/lib (system-search)", and the variables that would have added places.
void add_places(const Search& search, std::vector<Cause>& grounds) {
  std::vector<std::pair<std::string, Strings>> by_label;
  Strings unset;
  std::unordered_set<std::string> seen;  // Of the last label's places, which may be thousands.
  for (const Look& look : search.looks) {
    if (look.cause.code == Why::variable_unset && look.step == Step::source)
      add_once(unset, look.cause.fact("variable"));
    if (look.repeats || look.outcome == Outcome::skipped ||
        (look.outcome == Outcome::no_directory && !look.cause))
      continue;
    const bool noted = look.outcome == Outcome::unreadable || look.outcome == Outcome::no_directory;
    if (by_label.empty() || by_label.back().first != look.found_via)
      by_label.emplace_back(look.found_via, Strings());
    Strings& places = by_label.back().second;
    if (places.empty()) seen.clear();
    std::string place = noted ? cat(look.path, " (", look.reason, ")") : look.place;
    if (seen.insert(place).second) places.push_back(std::move(place));
  }
  Strings groups;
  for (const auto& [label, places] : by_label)
    groups.push_back(cat(join_some(places, most_shown), " (", label, ")"));
  grounds.push_back(groups.empty() ? cause<Why::no_places>() : cause<Why::looked_in>(join(groups, "; ")));
  if (!unset.empty()) grounds.push_back(cause<Why::not_set>(join_some(unset, 2 * most_shown)));
}

const Search& search_for(Offers& offers, const Record& record, solve::Slot slot) {
  return record.at(
      static_cast<std::size_t>(std::ranges::find(offers.slots(), slot) - offers.slots().begin()));
}

/// What is loaded cannot be replaced, so it is a conflict if it is not what was asked for.
Flaw flaw_of_refused(const Look& look) { return look.step == Step::loaded ? Flaw::conflict : look.flaw; }

class ErrorWriter {
 public:
  ErrorWriter(Offers& offers, const CudaVersion& asked, const Advice& advice, const Record& record)
      : offers_(offers), session_(offers.session()), asked_(asked), advice_(advice), record_(record) {}

  void add_clashes(std::vector<solve::Clash> clashes) {
    std::ranges::stable_sort(clashes, std::greater(), &solve::Clash::reason);
    std::set<std::pair<std::string, std::string>> shown;
    for (const solve::Clash& clash : clashes) {
      const Candidate& file = as_candidate(*clash.option);
      const bool is_new =
          shown.emplace(file.real, clash.other != nullptr ? as_candidate(*clash.other).real : "").second;
      if (is_new && shown.size() <= most_shown)
        grounds.push_back(cause<Why::about_file>(mention(file), cause_of(clash, asked_)));
    }
    if (shown.size() > most_shown) grounds.push_back(cause<Why::more_clashes>());
    if (!clashes.empty()) {
      const solve::Clash& first = clashes[0];
      fix = first.reason > solve::Reason::unsure_version ? advice_.for_clash(first, asked_)
                                                         : how_to_get({first.option->slot}, Flaw::unwanted);
    }
  }

  void add_lack(const solve::Lack& lack) {
    const Subject subject = session_.subject(lack.slot);
    const Search& search = search_for(offers_, record_, lack.slot);
    if (lack.needed_by != nullptr)
      grounds.push_back(cause<Why::about_file>(mention(as_candidate(*lack.needed_by)),
                                               cause<Why::need_not_found>(subject.request())));
    const Flaw worst = add_refused(search);
    const Fix repair = add_damage(subject, search);
    if (!fix.empty()) {
      // What else is asked for and absent is installed along with it.
      if (fix[0].action == Action::install && lack.needed_by == nullptr && !was_pinned(search.looks))
        fix = step::together({fix, repair.empty() ? how_to_get(lack, worst) : repair});
      return;
    }
    // Only the first ground of an error has its places listed.
    Strings names = search.file_names;
    for (const solve::Demand& demand : offers_.demands()) {
      if (demand.slot == lack.slot && !demand.name.empty()) names = {demand.name};
    }
    grounds.push_back(cause<Why::looked_for>(join_some(names, most_shown)));
    add_places(search, grounds);
    fix = how_to_get(lack, worst);
    if (worst == Flaw::unmet_need) fix = step::either(fix, "supply what it needs");
    if (!repair.empty()) fix = repair;
    const std::string allow_stubs = option_name(session_.context.options.caller, Option::allow_stubs);
    if (worst == Flaw::stub && repair.empty() && !session_.context.options.allow_stubs &&
        !allow_stubs.empty())
      fix = step::either(fix, cat("pass ", allow_stubs, " if it is only for linking"));
    if (worst == Flaw::conflict)
      fix = cat("load ", subject.request(), " before whatever loads the other library");
    if (was_pinned(search.looks) && repair.empty())
      fix = step::either(step::unset(pin_variable(*subject.entry)),
                         "correct it, since a pin rules out all other places");
  }

  std::vector<Cause> grounds;
  Fix fix;

 private:
  /// For what was asked of the slot, and what would go with the rest of the call.
  [[nodiscard]] Fix how_to_get(const solve::Lack& lack, Flaw worst) const {
    const Subject subject = session_.subject(lack.slot);
    CudaVersion wanted{asked_.majors, {}};
    PackageNeed need{subject};
    for (const solve::Demand& demand : offers_.demands()) {
      if (demand.slot != lack.slot) continue;
      need.range = need.range & demand.range;
      wanted.refine({demand.cuda & subject.part->majors_of(demand.name), {}});
      if (!demand.name.empty()) need.file_names.push_back(demand.name);
    }
    if (lack.needed_by != nullptr) wanted.refine(lack.needed_by->cuda);
    for (const solve::Slot slot : offers_.requests()) {
      if (const auto& found = session_.stream(slot).so_far(); !found.empty()) wanted.refine(found[0].cuda);
    }
    need.majors = wanted.majors;
    return worst == Flaw::none ? advice_.to_install_or_name(need) : advice_.to_install(need);
  }

  /// Adds what the records and the entry's own text tell of a miss. Returns what mends an installation that
  /// is there; an installer would take that for complete, and do nothing.
  Fix add_damage(Subject subject, const Search& search) {
    Context& context = session_.context;
    if (const auto& warning = subject.entry->misencoded)
      grounds.push_back(cause<Why::note>(warning->fix, warning->cause));
    const std::vector<InstalledPackage> packages = packages_of(session_, subject, search.looks);
    Fix repair;
    for (const InstalledPackage& package : packages) {
      const Strings lost = lost_files(context.files, package);
      if (lost.empty() || !package.record.cuda.meets(asked_.majors)) continue;
      const Warning warning = incomplete_package(context, package.record, lost);
      grounds.push_back(warning.cause);
      if (repair.empty()) repair = warning.steps;
    }
    for (const Look& look : search.looks) {
      if (!repair.empty() || look.outcome != Outcome::refused) continue;
      repair = mend_in_place(context, look.path, look.cause);
      if (repair.empty() && look.flaw == Flaw::damaged) repair = how_to_restore(context, packages, look.path);
    }
    return repair;
  }

  /// Returns the flaw that decides the advice.
  Flaw add_refused(const Search& search) {
    Flaw worst = Flaw::none;
    std::size_t count = 0;
    for (const Look& look : search.looks) {
      if (look.outcome != Outcome::refused) continue;
      const Flaw flaw = flaw_of_refused(look);
      if (++count <= most_shown || has(std::array{Flaw::conflict, Flaw::unwanted, Flaw::policy}, flaw))
        grounds.push_back(cause<Why::about_path>(look.path, look.cause));
      if (worst != Flaw::conflict) worst = flaw;
    }
    return worst;
  }

  Offers& offers_;
  Session& session_;
  const CudaVersion& asked_;
  const Advice& advice_;
  const Record& record_;
};

/// For the files that are lacking, or that were not of the version asked for.
std::vector<Cause> undeclared_versions(Offers& offers, const solve::Failure& failure, const Record& record) {
  Session& session = offers.session();
  std::vector<Cause> found;
  for (std::size_t i = 0; i < offers.slots().size(); ++i) {
    const solve::Slot slot = offers.slots()[i];
    const auto is_its = [&](const solve::Clash& clash) {
      return clash.option->slot == slot && clash.other == nullptr;
    };
    if (std::ranges::find(failure.lacks, slot, &solve::Lack::slot) == failure.lacks.end() &&
        std::ranges::none_of(failure.clashes, is_its))
      continue;
    if (Cause why = undeclared_among(session.context, session.context.installations, session.subject(slot),
                                     record.at(i).looks))
      found.push_back(std::move(why));
  }
  return found;
}

bool has_options(const Options& options) {
  return !options.cuda.empty() || !options.target.empty() || !options.sysroot.empty() ||
         !options.prefixes.empty() || !options.site_packages.empty() || !options.catalogs.empty() ||
         options.isolated;
}

Cause how_to_explain(const Options& options, Strings requests) {
  // The command would not search the interpreter's path.
  if (options.caller == Caller::python || (options.caller == Caller::variables && options.follow_packages))
    return cause<Why::see_explain_call>(cat("\"", join(requests, "\", \""), "\""));
  std::ranges::transform(requests, requests.begin(), shell_quote);
  return has_options(options) ? cause<Why::see_explain_alike>(join(requests, " "))
                              : cause<Why::see_explain>(join(requests, " "));
}

/// The requests for these slots, in their shortest spelling.
Strings requests_for(Offers& offers, const std::vector<solve::Slot>& slots) {
  Strings texts;
  for (std::size_t i = 0; i < offers.asked().size(); ++i) {
    const Request& request = offers.asked()[i];
    const solve::Slot slot = offers.requests()[i];
    if (has(slots, slot))
      add_once(texts, request.file_name.empty()
                          ? offers.session().subject(slot).request() + request.range.text()
                          : request.text());
  }
  return texts;
}

}  // namespace

Cause headline_of(Offers& offers, const solve::Solution& solution, const Record& record) {
  const std::string all = join(requests_for(offers, offers.requests()), ", ");
  if (solution.out_of_budget)
    return cause<Why::no_working_set>(all, cause<Why::out_of_steps>(solve::Rules().budget));
  const auto is_conflict = [](const Look& look) {
    return look.outcome == Outcome::refused && flaw_of_refused(look) == Flaw::conflict;
  };
  if (!solution.failure.clashes.empty()) return cause<Why::no_working_set>(all);
  std::vector<solve::Slot> absent;
  for (const solve::Lack& lack : solution.failure.lacks) {
    if (std::ranges::any_of(search_for(offers, record, lack.slot).looks, is_conflict))
      return cause<Why::no_working_set>(all);
    if (lack.needed_by == nullptr) absent.push_back(lack.slot);
  }
  return absent.empty() ? cause<Why::needs_unmet>(all)
                        : cause<Why::not_found>(join(requests_for(offers, absent), ", "));
}

Error make_error(Offers& offers, const solve::Solution& solution, const CudaVersion& asked,
                 const Advice& advice, Record record) {
  Session& session = offers.session();
  Cause why = headline_of(offers, solution, record);
  const Caller caller = session.context.options.caller;
  if (solution.out_of_budget) {
    return Error(why,
                 cat("narrow the choice with ", option_name(caller, Option::cuda), ", ",
                     option_name(caller, Option::prefix), " or a pin"),
                 std::move(record));
  }
  ErrorWriter writer(offers, asked, advice, record);
  writer.add_clashes(solution.failure.clashes);
  for (const solve::Lack& lack : solution.failure.lacks) writer.add_lack(lack);
  why.grounds = std::move(writer.grounds);
  append(why.grounds, undeclared_versions(offers, solution.failure, record));
  for (const Warning& warning : search_warnings(offers))
    why.grounds.push_back(cause<Why::note>(warning.fix, warning.cause));
  why.grounds.push_back(how_to_explain(session.context.options, requests_for(offers, offers.requests())));
  return Error(why, writer.fix, std::move(record));
}

}  // namespace nvfind
