// The rules of fit between an option and those chosen before it.
#pragma once

#include <optional>
#include <set>

#include "decide/solve/domains.hpp"

namespace nvfind::solve {

/// The slots filled so far, in the order of filling.
class Assignment {
 public:
  struct Choice {
    Slot slot;
    const Option* option;

    bool operator==(const Choice&) const = default;
  };

  void push(Slot slot, const Option* option) {
    by_slot_[slot] = option;
    choices_.push_back({slot, option});
  }
  void pop() {
    by_slot_.erase(choices_.back().slot);
    choices_.pop_back();
  }

  [[nodiscard]] bool decided(Slot slot) const { return by_slot_.contains(slot); }
  /// Null if the slot is undecided or left empty.
  [[nodiscard]] const Option* at(Slot slot) const { return decided(slot) ? by_slot_.at(slot) : nullptr; }
  [[nodiscard]] const std::vector<Choice>& choices() const { return choices_; }
  [[nodiscard]] const std::map<Slot, const Option*>& by_slot() const { return by_slot_; }

 private:
  std::vector<Choice> choices_;
  std::map<Slot, const Option*> by_slot_;
};

/// A broken rule, and the slots whose choices together break it.
struct Misfit {
  std::set<Slot> culprits;
  std::optional<Clash> clash;
  std::optional<Lack> lack;
};

inline bool is_required(const Requirement& need, const Rules& rules) {
  return !need.optional && (!need.driver || rules.need_driver);
}

/// Why an option does not meet the demands on its slot.
std::optional<Clash> check_demands(const Rules& rules, const Option& option);

class Fit {
 public:
  Fit(Facts& facts, Domains& domains, const Rules& rules, const Assignment& assignment)
      : facts_(facts), domains_(domains), rules_(rules), assignment_(assignment) {}

  /// Checks the newest choice against the earlier ones.
  std::optional<Misfit> check_newest();

 private:
  [[nodiscard]] std::optional<Misfit> check_rules(const Option& option) const;
  [[nodiscard]] std::optional<Misfit> check_major(const Option& option) const;
  [[nodiscard]] std::optional<Misfit> check_pairings(const Option& option) const;
  [[nodiscard]] std::optional<Misfit> check_matches(const Option& option) const;
  [[nodiscard]] const Option* partner(Slot slot) const;
  std::optional<Misfit> check_needs(const Option& library, Slot newest);
  std::optional<Misfit> check_symbol(const Option& library, const Option& dependency,
                                     const std::string& symbol);
  bool could_export(Slot slot, const std::string& symbol);

  Facts& facts_;
  Domains& domains_;
  const Rules& rules_;
  const Assignment& assignment_;
  std::map<std::pair<Slot, std::string>, bool> could_export_;
};

}  // namespace nvfind::solve
