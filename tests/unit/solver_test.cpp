// The solver against brute force, on seeded random problems.
#include <deque>
#include <random>
#include <set>

#include "base/text.hpp"
#include "decide/solve/solver.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"

namespace nvfind::solve {
namespace {

using Choices = std::map<Slot, const Option*>;

struct TableFacts final : Facts {
  std::vector<std::deque<Option>> options;
  std::map<std::pair<const Option*, const Option*>, Link> links;
  std::set<std::pair<const Option*, std::string>> exported;
  std::map<Slot, std::deque<Option>> hidden;  ///< Only `nearby` gives these.
  std::map<std::pair<const Option*, Slot>, std::vector<const Option*>> beside;

  const Option* option(Slot slot, std::size_t index) override {
    return index < options[slot].size() ? &options[slot][index] : nullptr;
  }
  std::vector<const Option*> nearby(const Option& dependent, const Requirement& need) override {
    return beside[{&dependent, need.slot}];
  }
  const Link& link(const Option& library, const Requirement& /*need*/, const Option& dependency) override {
    return links[{&library, &dependency}];
  }
  bool exports(const Option& option, const std::string& symbol) override {
    return exported.contains({&option, symbol});
  }
};

class RandomProblem {
 public:
  explicit RandomProblem(unsigned seed) : random_(seed) {
    const std::size_t slots = 2 + below(4);
    facts.options.resize(slots);
    for (Slot slot = 0; slot < slots; ++slot) {
      for (std::size_t count = one_in(12) ? 0 : 1 + below(4); count > 0; --count)
        facts.options[slot].push_back(any_option(slot));
    }
    for (Slot slot = 0; slot < slots; ++slot) {
      for (std::size_t count = below(3); count > 0; --count) facts.hidden[slot].push_back(any_option(slot));
    }
    for (Slot slot = 0; slot < slots; ++slot) {
      for (const Option* library : all_of(slot)) add_links(*library);
    }
    for (std::size_t count = 1 + below(3); count > 0; --count) requests.push_back(below(slots));
    if (one_in(4)) rules.cuda = any_cuda();
    if (one_in(6)) rules.preferred = Majors::only(12) | Majors::only(one_in(2) ? 11 : 13);
    if (one_in(4)) rules.pairings.push_back({requests.front(), requests.back(), one_in(2)});
    if (one_in(8) && !facts.options[requests[0]].empty())
      rules.fixed[requests[0]] = &facts.options[requests[0]].back();
    rules.need_driver = one_in(2);
    if (one_in(8)) rules.demands.push_back({.slot = requests.back(), .name = cat(below(2))});
    if (one_in(3)) {
      const std::array ranges = {">=1.1", "<2", "==1.*", "!=2.0", ">=1,!=1.1"};
      rules.demands.push_back({.slot = requests[0],
                               .range = Range::parse(ranges.at(below(ranges.size()))),
                               .is_strict = one_in(3)});
    }
    for (std::size_t count = below(3); count > 0; --count) {
      const Slot first = below(slots);
      rules.matches.push_back({first, (first + 1 + below(slots)) % (slots + 1), 1 + below(2), one_in(2)});
    }
    loaded.slot = slots;
    loaded.release = any_release();
    rules.given[slots] = &loaded;
  }

  TableFacts facts;
  std::vector<Slot> requests;
  Rules rules;
  Option loaded;  ///< Outside the set.

 private:
  std::size_t below(std::size_t limit) { return random_() % limit; }
  bool one_in(std::size_t chances) { return below(chances) == 0; }

  CudaVersion any_cuda() {
    const auto major = static_cast<unsigned>(11 + below(3));
    if (one_in(3)) return {};
    if (one_in(3)) return {Majors::only(major) | Majors::only(major == 13 ? 11 : major + 1), {}};
    return {Majors::only(major), one_in(2) ? std::optional(static_cast<unsigned>(below(2))) : std::nullopt};
  }

  Release any_release() {
    const std::array texts = {"", "1.*", "2.*", "1.0", "1.1", "1.1", "2.0"};
    return Release::parse(texts.at(below(texts.size())));
  }

  Option any_option(Slot slot) {
    Option option{slot, cat(below(2)),   cat(below(3)), cat(below(3)), any_cuda(),
                  {},   {cat(below(2))}, any_release()};
    for (Slot other = 0; other < facts.options.size(); ++other) {
      if (other != slot && one_in(other > slot ? 2 : 8))
        option.needs.push_back({other, one_in(4), one_in(8), one_in(6), one_in(3) ? "" : "name"});
    }
    return option;
  }

  std::vector<const Option*> all_of(Slot slot) {
    std::vector<const Option*> all;
    for (const auto* list : {&facts.options[slot], &facts.hidden[slot]}) {
      for (const Option& option : *list) all.push_back(&option);
    }
    return all;
  }

  void add_links(const Option& library) {
    if (one_in(3)) facts.exported.emplace(&library, "symbol");
    for (const Requirement& need : library.needs) {
      for (const Option& option : facts.hidden[need.slot]) {
        if (one_in(2)) facts.beside[{&library, need.slot}].push_back(&option);
      }
      if (need.link_name.empty()) continue;
      for (const Option* dependency : all_of(need.slot)) {
        facts.links[{&library, dependency}] = {!one_in(8), one_in(12) ? "version" : "",
                                               one_in(5) ? Strings{"symbol"} : Strings()};
      }
    }
  }

  std::mt19937 random_;
};

bool must_have(const Requirement& need, const Rules& rules) {
  return !need.optional && (rules.need_driver || !need.driver);
}

bool need_is_met(RandomProblem& problem, const Choices& set, const Option& library, const Requirement& need) {
  const Option* dependency = set.at(need.slot);
  if (dependency == nullptr) return !must_have(need, problem.rules);
  const Link& link = problem.facts.link(library, need, *dependency);
  const bool supplied_by_another = std::ranges::any_of(library.needs, [&](const Requirement& other) {
    return other.slot != need.slot && !other.link_name.empty() &&
           problem.facts.exported.contains({set.at(other.slot), "symbol"});
  });
  const bool beside = library.directory == dependency->directory ||
                      library.real_directory == dependency->real_directory ||
                      (library.release && !library.release.is_partial &&
                       library.release.text() == dependency->release.text());
  return link.answers_to_name && link.missing.empty() &&
         (link.missing_symbols.empty() || supplied_by_another) && (beside || !need.together);
}

bool keeps(const RandomProblem& problem, Choices set, const Match& match) {
  set[problem.loaded.slot] = &problem.loaded;
  if (set[match.first] == nullptr || set[match.second] == nullptr) return true;
  const auto& first = set[match.first]->release.version.parts;
  const auto& second = set[match.second]->release.version.parts;
  for (std::size_t i = 0; i < std::min({match.parts, first.size(), second.size()}); ++i) {
    if (first[i] != second[i]) return match.may_be_newer && first[i] > second[i];
  }
  return true;
}

bool meets_demands(const Rules& rules, const Option& option) {
  return std::ranges::all_of(rules.demands, [&](const Demand& demand) {
    const Verdict least = demand.is_strict ? Verdict::yes : Verdict::perhaps;
    const bool has_name = demand.name.empty() || demand.name == option.names[0];
    return demand.slot != option.slot || (has_name && demand.range.holds(option.release) >= least);
  });
}

/// The rules, stated for a whole set at once.
bool fits(RandomProblem& problem, const Choices& set) {
  const Rules& rules = problem.rules;
  Majors common = rules.cuda.majors & rules.preferred;
  for (const auto& [slot, option] : set) {
    if (option == nullptr) continue;
    common = common & option->cuda.majors;
    if (!option->cuda.agrees_with(rules.cuda) ||
        (rules.fixed.contains(slot) && rules.fixed.at(slot) != option))
      return false;
    if (!meets_demands(rules, *option)) return false;
    for (const Requirement& need : option->needs) {
      if (!need_is_met(problem, set, *option, need)) return false;
    }
  }
  const auto is_kept = [&](const Match& match) { return keeps(problem, set, match); };
  return common != Majors::none() && std::ranges::all_of(rules.matches, is_kept) &&
         std::ranges::all_of(rules.pairings, [&](const Pairing& pairing) {
           const Option& a = *set.at(pairing.first);
           const Option& b = *set.at(pairing.second);
           return a.installation == b.installation || (!pairing.strict && a.cuda.minor && a.cuda == b.cuda);
         });
}

/// What lies near any option that the requests lead to, in the order in which a breadth-first walk meets it.
std::vector<const Option*> reachable_near(RandomProblem& problem, Slot slot) {
  std::vector<const Option*> met;
  std::vector<const Option*> nearby;
  const auto meet_ordinary = [&](Slot next) {
    for (const Option& option : problem.facts.options[next]) add_once(met, &option);
  };
  std::ranges::for_each(problem.requests, meet_ordinary);
  for (std::size_t i = 0; i < met.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
    const Option& dependent = *met[i];
    for (const Requirement& need : dependent.needs) {
      meet_ordinary(need.slot);
      for (const Option* option : problem.facts.nearby(dependent, need)) {
        add_once(met, option);
        if (need.slot == slot) add_once(nearby, option);
      }
    }
  }
  return nearby;
}

/// Tries every complete set in the promised order, and prunes nothing.
bool brute_force(RandomProblem& problem, Choices& set, std::vector<Slot> filled) {
  std::vector<Slot> required = problem.requests;
  std::vector<Slot> optional;
  for (const Slot slot : filled) {
    if (set.at(slot) == nullptr) continue;
    for (const Requirement& need : set.at(slot)->needs)
      (must_have(need, problem.rules) ? required : optional).push_back(need.slot);
  }
  for (auto* list : {&required, &optional})
    std::erase_if(*list, [&](Slot slot) { return set.contains(slot); });
  if (required.empty() && optional.empty()) return fits(problem, set);

  const Slot slot = required.empty() ? optional[0] : required[0];
  std::vector<const Option*> values;
  for (const Option& option : problem.facts.options[slot]) values.push_back(&option);
  for (const Slot earlier : filled) {
    for (const Option* option : problem.facts.beside[{set.at(earlier), slot}]) add_once(values, option);
  }
  if (required.empty()) values.push_back(nullptr);
  for (const Option* option : reachable_near(problem, slot)) add_once(values, option);
  filled.push_back(slot);
  for (const Option* value : values) {
    set[slot] = value;
    if (brute_force(problem, set, filled)) return true;
  }
  set.erase(slot);
  return false;
}

/// Each of `slots` needs the next, and has `width` options.
void fill_chain(TableFacts& facts, std::size_t slots, std::size_t width) {
  facts.options.resize(slots);
  for (Slot slot = 0; slot < slots; ++slot) {
    for (std::size_t i = 0; i < width; ++i) {
      facts.options[slot].push_back({slot, cat(i), cat(i), cat(i), {}, {}});
      if (slot + 1 < slots)
        facts.options[slot].back().needs.push_back({.slot = slot + 1, .link_name = "name"});
    }
  }
}

}  // namespace

TEST_CASE("the solver gives the set that brute force gives") {
  std::size_t solved = 0;
  std::size_t backtracked = 0;
  std::size_t requests_found_near = 0;
  const unsigned seeds = test::is_slow() ? 2'000 : 20'000;
  for (unsigned seed = 0; seed < seeds; ++seed) {
    RandomProblem problem(seed);
    Choices expected;
    const bool exists = brute_force(problem, expected, {});
    const Solution solution = solve(problem.facts, problem.requests, problem.rules);
    INFO("seed " << seed);
    REQUIRE(solution.found == exists);
    REQUIRE(solution.chosen == expected);
    REQUIRE((exists || !solution.failure.clashes.empty() || !solution.failure.lacks.empty()));
    solved += exists ? 1 : 0;
    for (const Option& option : problem.facts.hidden[problem.requests[0]])
      requests_found_near += exists && expected.at(option.slot) == &option ? 1 : 0;
    backtracked += exists && !solution.refused.empty() ? 1 : 0;
  }
  // The problems must be neither all easy nor all hopeless.
  CHECK(solved > seeds / 4);
  CHECK(solved < seeds * 3 / 4);
  CHECK(backtracked > seeds / 8);
  CHECK(requests_found_near > seeds / 200);
}

TEST_CASE("a dead end at the bottom of a chain is explored once") {
  TableFacts facts;
  fill_chain(facts, 8, 50);
  for (const Option& library : facts.options[6]) {
    for (const Option& dependency : facts.options[7])
      facts.links[{&library, &dependency}].missing_symbols = {"symbol"};
  }
  const Solution solution = solve(facts, {0, 3}, {});
  CHECK(!solution.found);
  CHECK(solution.failure.clashes.at(0).detail == "symbol");
  CHECK(solution.steps <= std::size_t{8} * 50 * 50);
}

TEST_CASE("the solver stops at its budget") {
  TableFacts facts;
  fill_chain(facts, 8, 2);
  Rules rules;
  rules.budget = 5;
  const Solution solution = solve(facts, {0}, rules);
  CHECK(!solution.found);
  CHECK(solution.out_of_budget);
}

}  // namespace nvfind::solve
