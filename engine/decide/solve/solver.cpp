// Backtracking with two aids. A dead end names the choices that caused it, so the search jumps straight back
// to the latest of them. That set is also remembered, so the same dead end is never explored twice. Neither
// skips a fitting set, so the answer is the one that plain backtracking would give.
#include "decide/solve/solver.hpp"

#include "base/text.hpp"
#include "decide/solve/fit.hpp"

namespace nvfind::solve {
namespace {

constexpr std::size_t most_grounds = 8;

struct DeadEnd {
  std::set<Slot> culprits;
  Failure failure;
};

/// Choices that cannot all be part of a fitting set.
struct Lesson {
  std::vector<Assignment::Choice> choices;
  Failure failure;
};

/// The next slot to fill, and the option that asked for it.
struct Task {
  Slot slot = 0;
  const Option* needed_by = nullptr;
  bool required = true;
};

void absorb(Failure& into, const Failure& more) {
  for (const Clash& clash : more.clashes) {
    const auto is_same = [&](const Clash& known) {
      return std::minmax(known.option, known.other) == std::minmax(clash.option, clash.other);
    };
    // Counted by reason, so that many files of the wrong major do not crowd out a missing symbol.
    const auto alike =
        static_cast<std::size_t>(std::ranges::count(into.clashes, clash.reason, &Clash::reason));
    if (alike < most_grounds && std::ranges::none_of(into.clashes, is_same)) into.clashes.push_back(clash);
  }
  for (const Lack& lack : more.lacks) {
    const bool known = std::ranges::find(into.lacks, lack.slot, &Lack::slot) != into.lacks.end();
    if (into.lacks.size() < most_grounds && !known) into.lacks.push_back(lack);
  }
}

class Solver {
 public:
  Solver(Facts& facts, const std::vector<Slot>& requests, const Rules& rules)
      : facts_(facts),
        requests_(requests),
        rules_(rules),
        domains_(facts, requests),
        fit_(facts, domains_, rules, assignment_, Fit::Wanted::first) {}

  Solution run() {
    // Conflicts among the other requests are beside the point if one has no file that it could take.
    for (const Slot slot : requests_) {
      if (!has_wanted_option(slot)) absorb(solution_.failure, {{}, {{slot, nullptr}}});
    }
    if (!solution_.failure.lacks.empty()) return std::move(solution_);
    if (auto dead_end = extend()) {
      solution_.failure = std::move(dead_end->failure);
    } else {
      solution_.found = true;
      solution_.chosen = assignment_.by_slot();
    }
    return std::move(solution_);
  }

 private:
  bool has_wanted_option(Slot slot) {
    const auto is_wanted = [&](const Option* option) {
      const auto clash = check_demands(rules_, *option);
      if (clash) solution_.refused[option] = {{*clash}, {}};
      return !clash;
    };
    for (std::size_t i = 0; facts_.option(slot, i) != nullptr; ++i) {
      if (is_wanted(facts_.option(slot, i))) return true;
    }
    return std::ranges::any_of(domains_.all_near(slot), is_wanted);
  }

  [[nodiscard]] std::optional<Task> next_task() const {
    for (const Slot slot : requests_) {
      if (!assignment_.decided(slot)) return Task{slot};
    }
    std::optional<Task> first_optional;
    for (const auto& choice : assignment_.choices()) {
      if (choice.option == nullptr) continue;
      for (const Requirement& need : choice.option->needs) {
        if (assignment_.decided(need.slot)) continue;
        if (is_required(need, rules_)) return Task{need.slot, choice.option};
        if (!first_optional) first_optional = Task{need.slot, choice.option, false};
      }
    }
    return first_optional;
  }

  std::vector<const Option*> near_chosen(Slot slot) {
    std::vector<const Option*> options;
    for (const auto& choice : assignment_.choices()) {
      if (choice.option == nullptr) continue;
      for (const Requirement& need : choice.option->needs) {
        if (need.slot == slot) append(options, facts_.nearby(*choice.option, need));
      }
    }
    return options;
  }

  /// Fills all the remaining slots, or says why that cannot be done.
  std::optional<DeadEnd> extend() {
    const auto task = next_task();
    if (!task) return std::nullopt;
    DeadEnd all;
    std::optional<DeadEnd> outcome;
    std::vector<const Option*> tried;
    // True if no other option is worth trying: this one fits, or an earlier choice is to blame.
    const auto settles = [&](const Option* option) {
      if (has(tried, option)) return false;
      tried.push_back(option);
      outcome = attempt(task->slot, option);
      if (!outcome || outcome->culprits.erase(task->slot) == 0) return true;
      all.culprits.merge(outcome->culprits);
      absorb(all.failure, outcome->failure);
      return false;
    };
    for (std::size_t i = 0; facts_.option(task->slot, i) != nullptr; ++i) {
      if (settles(facts_.option(task->slot, i))) return outcome;
    }
    if (std::ranges::any_of(near_chosen(task->slot), settles) || (!task->required && settles(nullptr)) ||
        std::ranges::any_of(domains_.all_near(task->slot), settles))
      return outcome;
    if (tried.empty()) all.failure.lacks.push_back({task->slot, task->needed_by});
    if (task->needed_by != nullptr) all.culprits.insert(task->needed_by->slot);
    learn(all);
    return all;
  }

  /// On success the choice stays.
  std::optional<DeadEnd> attempt(Slot slot, const Option* option) {
    solution_.out_of_budget = ++solution_.steps > rules_.budget;
    if (solution_.out_of_budget) return DeadEnd();
    assignment_.push(slot, option);
    std::optional<DeadEnd> dead_end = recall(option);
    if (!dead_end) dead_end = check();
    if (!dead_end) dead_end = extend();
    if (!dead_end) return std::nullopt;
    assignment_.pop();
    if (option != nullptr && dead_end->culprits.contains(slot)) solution_.refused[option] = dead_end->failure;
    return dead_end;
  }

  std::optional<DeadEnd> check() {
    std::vector<Misfit> misfits = fit_.check_newest();
    if (misfits.empty()) return std::nullopt;
    Misfit& misfit = misfits[0];
    DeadEnd dead_end{std::move(misfit.culprits), {}};
    if (misfit.clash) dead_end.failure.clashes.push_back(*misfit.clash);
    if (misfit.lack) dead_end.failure.lacks.push_back(*misfit.lack);
    return dead_end;
  }

  /// Files the lesson under its latest choice: the one whose making completes it.
  void learn(const DeadEnd& dead_end) {
    constexpr std::size_t most_lessons = 256;  // For one option, so that a step's cost stays bounded.
    Lesson lesson{{}, dead_end.failure};
    for (const auto& choice : assignment_.choices()) {
      if (dead_end.culprits.contains(choice.slot)) lesson.choices.push_back(choice);
    }
    if (lesson.choices.empty()) return;
    auto& known = lessons_[lesson.choices.back().option];
    if (known.size() < most_lessons) known.push_back(std::move(lesson));
  }

  std::optional<DeadEnd> recall(const Option* option) {
    const auto holds = [&](const Assignment::Choice& choice) {
      return assignment_.decided(choice.slot) && assignment_.at(choice.slot) == choice.option;
    };
    for (const Lesson& lesson : lessons_[option]) {
      if (!std::ranges::all_of(lesson.choices, holds)) continue;
      DeadEnd dead_end{{}, lesson.failure};
      for (const auto& choice : lesson.choices) dead_end.culprits.insert(choice.slot);
      return dead_end;
    }
    return std::nullopt;
  }

  Facts& facts_;
  const std::vector<Slot>& requests_;
  const Rules& rules_;
  Assignment assignment_;
  Domains domains_;
  Fit fit_;
  std::map<const Option*, std::vector<Lesson>> lessons_;
  Solution solution_;
};

}  // namespace

Solution solve(Facts& facts, const std::vector<Slot>& requests, const Rules& rules) {
  return Solver(facts, requests, rules).run();
}

}  // namespace nvfind::solve
