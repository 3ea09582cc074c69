#include "decide/solve/fit.hpp"

#include <array>
#include <utility>

#include "base/path.hpp"

namespace nvfind::solve {
namespace {

/// Two directories may hold one release.
bool go_together(const Option& a, const Option& b) {
  return a.directory == b.directory || a.real_directory == b.real_directory ||
         (a.release && !a.release.is_partial && a.release.text() == b.release.text());
}

}  // namespace

bool Match::holds(const Release& of_first, const Release& of_second) const {
  if (!of_second) return true;
  const Range range = (may_be_newer ? Range::at_least : Range::same_as)(of_second.version, parts);
  return range.holds({of_first.version, true}) != Verdict::no;
}

std::optional<Clash> check_demands(const Rules& rules, const Option& option) {
  for (const Demand& demand : rules.demands) {
    if (demand.slot != option.slot) continue;
    if (!demand.name.empty() && !has_library(option.names, demand.name))
      return Clash{Reason::asked_name, &option, nullptr, demand.name};
    if (!demand.cuda.meets(option.cuda.majors))
      return Clash{Reason::asked_package, &option, nullptr, demand.cuda.text()};
    const Verdict verdict = demand.range.holds(option.release);
    if (verdict == Verdict::no || (verdict == Verdict::perhaps && demand.is_strict))
      return Clash{verdict == Verdict::no ? Reason::asked_version : Reason::unsure_version, &option, nullptr,
                   demand.range.text()};
  }
  return std::nullopt;
}

std::vector<Misfit> Fit::check_newest() {
  // Links before majors: "needs libacme.so.2" says more than "is of another CUDA".
  constexpr std::array rules = {&Fit::check_asked, &Fit::check_links, &Fit::check_major, &Fit::check_matches,
                                &Fit::check_pairings};
  const auto [slot, option] = assignment_.choices().back();
  if (option == nullptr) check_links_of(slot);
  for (const auto rule : rules) {
    if (option != nullptr && !has_enough()) (this->*rule)(*option);
  }
  return std::exchange(found_, {});
}

void Fit::note(Reason reason, const Option& option, const Option* other, std::string detail) {
  found_.push_back({{option.slot}, Clash{reason, &option, other, std::move(detail)}, {}});
  if (other != nullptr) found_.back().culprits.insert(other->slot);
}

void Fit::check_asked(const Option& option) {
  if (auto clash = check_demands(rules_, option)) return note(clash->reason, option, nullptr, clash->detail);
  if (!option.cuda.agrees_with(rules_.cuda)) return note(Reason::asked_cuda, option, nullptr);
  const auto fixed = rules_.fixed.find(option.slot);
  const bool displaces = fixed != rules_.fixed.end() && fixed->second != &option;
  if (displaces || has(rules_.shunned, &option) ||
      !option.cuda.majors.meets(rules_.cuda.majors & rules_.preferred))
    note(Reason::preference, option, nullptr);
}

void Fit::check_major(const Option& option) {
  // If it is not of the majors that are asked for, that has been told.
  const Majors asked = rules_.cuda.majors & rules_.preferred;
  const Majors own = option.cuda.majors.meets(asked) ? option.cuda.majors & asked : option.cuda.majors;
  const std::size_t before = found_.size();
  Majors common = own;
  std::vector<const Option*> narrowing;
  for (const auto& [slot, other] : assignment_.choices()) {
    if (other == nullptr) continue;
    if (!own.meets(other->cuda.majors)) note(Reason::major, option, other);
    if (common == Majors::none() || common.within(other->cuda.majors)) continue;
    common = common & other->cuda.majors;
    narrowing.push_back(other);
  }
  // Files that each span two majors can agree in pairs and still have none in common.
  if (common != Majors::none() || found_.size() > before) return;
  note(Reason::major, option, narrowing.back());
  for (const Option* other : narrowing) found_.back().culprits.insert(other->slot);
}

const Option* Fit::partner(Slot slot) const {
  const auto given = rules_.given.find(slot);
  return given != rules_.given.end() ? given->second : assignment_.at(slot);
}

void Fit::check_matches(const Option& option) {
  for (const Match& match : rules_.matches) {
    if (match.first != option.slot && match.second != option.slot) continue;
    const bool is_first = match.first == option.slot;
    const Option* other = partner(is_first ? match.second : match.first);
    if (other != nullptr &&
        !match.holds((is_first ? option : *other).release, (is_first ? *other : option).release))
      note(Reason::mismatch, option, other);
  }
}

void Fit::check_pairings(const Option& option) {
  for (const Pairing& pairing : rules_.pairings) {
    if (pairing.first != option.slot && pairing.second != option.slot) continue;
    const Option* other = partner(pairing.first == option.slot ? pairing.second : pairing.first);
    if (other == nullptr || other->installation == option.installation) continue;
    if (pairing.strict || !option.cuda.minor || option.cuda != other->cuda)
      note(Reason::preference, option, other);
  }
}

void Fit::check_links(const Option& option) { check_links_of(option.slot); }

/// A library's other links are checked again too, since it may have hoped for a symbol from the newest.
void Fit::check_links_of(Slot newest) {
  for (const auto& [slot, library] : assignment_.choices()) {
    if (library == nullptr ||
        (slot != newest && std::ranges::count(library->needs, newest, &Requirement::slot) == 0))
      continue;
    for (const Requirement& need : library->needs) {
      if (assignment_.decided(need.slot) && !has_enough()) check_link(*library, need);
    }
  }
}

void Fit::check_link(const Option& library, const Requirement& need) {
  const Option* dependency = assignment_.at(need.slot);
  if (dependency == nullptr) {
    if (is_required(need, rules_))
      found_.push_back({{library.slot, need.slot}, {}, Lack{need.slot, &library}});
    return;
  }
  const Link& link = facts_.link(library, need, *dependency);
  if (!link.answers_to_name) return note(Reason::name, library, dependency, need.link_name);
  if (need.together && !go_together(library, *dependency)) note(Reason::together, library, dependency);
  const auto is_supplied = [&](const std::string& symbol) {
    return check_symbol(library, *dependency, symbol);
  };
  if (!has_enough() && std::ranges::all_of(link.missing_symbols, is_supplied) && !link.missing.empty())
    note(Reason::symbol, library, dependency, link.missing);
}

/// True if another of the library's dependencies has it, or may yet.
bool Fit::check_symbol(const Option& library, const Option& dependency, const std::string& symbol) {
  std::set<Slot> others;
  for (const Requirement& need : library.needs) {
    // Blaming only the slots that could help keeps the search from trying every mix of the others.
    if (need.link_name.empty() || need.slot == dependency.slot || !could_export(need.slot, symbol)) continue;
    const Option* other = assignment_.at(need.slot);
    if (!assignment_.decided(need.slot) || (other != nullptr && facts_.exports(*other, symbol))) return true;
    others.insert(need.slot);
  }
  note(Reason::symbol, library, &dependency, symbol);
  found_.back().culprits.merge(others);
  return false;
}

bool Fit::could_export(Slot slot, const std::string& symbol) {
  auto [known, is_new] = could_export_.try_emplace({slot, symbol}, false);
  if (!is_new) return known->second;
  const auto exports_it = [&](const Option* option) { return facts_.exports(*option, symbol); };
  for (std::size_t i = 0; facts_.option(slot, i) != nullptr; ++i) {
    if (exports_it(facts_.option(slot, i))) return known->second = true;
  }
  return known->second = std::ranges::any_of(domains_.all_near(slot), exports_it);
}

std::vector<Clash> judge(Facts& facts, const std::vector<const Option*>& set, const Rules& rules) {
  const std::vector<Slot> no_requests;
  Domains domains(facts, no_requests);
  Assignment assignment;
  Fit fit(facts, domains, rules, assignment, Fit::Wanted::all);
  std::vector<Clash> clashes;
  for (const Option* option : set) {
    assignment.push(option->slot, option);
    for (const Misfit& misfit : fit.check_newest()) {
      if (misfit.clash) add_once(clashes, *misfit.clash);
    }
  }
  return clashes;
}

}  // namespace nvfind::solve
