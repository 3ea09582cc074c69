#include "decide/solve/fit.hpp"

#include "base/path.hpp"

namespace nvfind::solve {
namespace {

Misfit misfit(Reason reason, const Option& option, const Option* other, std::string detail = {}) {
  Misfit found{{option.slot}, Clash{reason, &option, other, std::move(detail)}, {}};
  if (other != nullptr) found.culprits.insert(other->slot);
  return found;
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

std::optional<Misfit> Fit::check_newest() {
  const auto [slot, option] = assignment_.choices().back();
  if (option != nullptr) {
    if (auto found = check_rules(*option)) return found;
  }
  // Links before majors: "needs libacme.so.2" says more than "is of another CUDA".
  for (const auto& choice : assignment_.choices()) {
    if (choice.option == nullptr) continue;
    if (auto found = check_needs(*choice.option, slot)) return found;
  }
  if (option == nullptr) return std::nullopt;
  if (auto found = check_major(*option)) return found;
  if (auto found = check_matches(*option)) return found;
  return check_pairings(*option);
}

std::optional<Misfit> Fit::check_rules(const Option& option) const {
  if (auto clash = check_demands(rules_, option)) return Misfit{{option.slot}, std::move(clash), {}};
  if (!option.cuda.agrees_with(rules_.cuda)) return misfit(Reason::asked_cuda, option, nullptr);
  const auto fixed = rules_.fixed.find(option.slot);
  const bool displaces = fixed != rules_.fixed.end() && fixed->second != &option;
  if (displaces || !option.cuda.majors.meets(rules_.cuda.majors & rules_.preferred)) {
    return misfit(Reason::preference, option, nullptr);
  }
  return std::nullopt;
}

std::optional<Misfit> Fit::check_major(const Option& option) const {
  const Majors own = option.cuda.majors & rules_.cuda.majors & rules_.preferred;
  Majors common = own;
  Misfit together = misfit(Reason::major, option, nullptr);
  for (const auto& choice : assignment_.choices()) {
    if (choice.option == nullptr) continue;
    const Majors theirs = choice.option->cuda.majors;
    if (!own.meets(theirs)) return misfit(Reason::major, option, choice.option);
    if (common == Majors::none() || common.within(theirs)) continue;
    // Files that each span two majors can agree in pairs and still have none in common.
    common = common & theirs;
    together.culprits.insert(choice.slot);
    together.clash = Clash{Reason::major, &option, choice.option, {}};
  }
  return common == Majors::none() ? std::optional(together) : std::nullopt;
}

const Option* Fit::partner(Slot slot) const {
  const auto given = rules_.given.find(slot);
  return given != rules_.given.end() ? given->second : assignment_.at(slot);
}

std::optional<Misfit> Fit::check_matches(const Option& option) const {
  for (const Match& match : rules_.matches) {
    if (match.first != option.slot && match.second != option.slot) continue;
    const bool is_first = match.first == option.slot;
    const Option* other = partner(is_first ? match.second : match.first);
    if (other != nullptr &&
        !match.holds((is_first ? option : *other).release, (is_first ? *other : option).release))
      return misfit(Reason::mismatch, option, other);
  }
  return std::nullopt;
}

std::optional<Misfit> Fit::check_pairings(const Option& option) const {
  for (const Pairing& pairing : rules_.pairings) {
    if (pairing.first != option.slot && pairing.second != option.slot) continue;
    const Option* other = partner(pairing.first == option.slot ? pairing.second : pairing.first);
    if (other == nullptr || other->installation == option.installation) continue;
    if (pairing.strict || !option.cuda.minor || option.cuda != other->cuda)
      return misfit(Reason::preference, option, other);
  }
  return std::nullopt;
}

std::optional<Misfit> Fit::check_needs(const Option& library, Slot newest) {
  const auto is_newest = [&](const Requirement& need) { return need.slot == newest; };
  if (library.slot != newest && std::ranges::none_of(library.needs, is_newest)) return std::nullopt;
  for (const Requirement& need : library.needs) {
    if (!assignment_.decided(need.slot)) continue;
    const Option* dependency = assignment_.at(need.slot);
    if (dependency == nullptr) {
      if (is_required(need, rules_)) return Misfit{{library.slot, need.slot}, {}, Lack{need.slot, &library}};
      continue;
    }
    const Link& link = facts_.link(library, need, *dependency);
    if (!link.answers_to_name) return misfit(Reason::name, library, dependency, need.link_name);
    if (need.together && !lie_together(library, *dependency)) {
      return misfit(Reason::together, library, dependency);
    }
    for (const auto& symbol : link.missing_symbols) {
      if (auto found = check_symbol(library, *dependency, symbol)) return found;
    }
    if (!link.missing.empty()) return misfit(Reason::symbol, library, dependency, link.missing);
  }
  return std::nullopt;
}

std::optional<Misfit> Fit::check_symbol(const Option& library, const Option& dependency,
                                        const std::string& symbol) {
  Misfit found = misfit(Reason::symbol, library, &dependency, symbol);
  for (const Requirement& need : library.needs) {
    // Blaming only the slots that could help keeps the search from trying every mix of the others.
    if (need.link_name.empty() || need.slot == dependency.slot || !could_export(need.slot, symbol)) continue;
    if (!assignment_.decided(need.slot)) return std::nullopt;
    const Option* other = assignment_.at(need.slot);
    if (other != nullptr && facts_.exports(*other, symbol)) return std::nullopt;
    found.culprits.insert(need.slot);
  }
  return found;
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

}  // namespace nvfind::solve
