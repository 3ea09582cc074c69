// The one judge of a set of files: the rules of fit between an option and those before it.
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
  enum class Wanted { first, all };

  Fit(Facts& facts, Domains& domains, const Rules& rules, const Assignment& assignment, Wanted wanted)
      : facts_(facts), domains_(domains), rules_(rules), assignment_(assignment), wanted_(wanted) {}

  /// Holds the newest choice to each rule, beside the earlier choices.
  std::vector<Misfit> check_newest();

 private:
  // The rules. A new one is a function like these, and a row in `check_newest`.
  void check_asked(const Option& option);
  void check_links(const Option& option);
  void check_major(const Option& option);
  void check_matches(const Option& option);
  void check_pairings(const Option& option);

  void note(Reason reason, const Option& option, const Option* other, std::string detail = {});
  [[nodiscard]] bool has_enough() const { return wanted_ == Wanted::first && !found_.empty(); }
  [[nodiscard]] const Option* partner(Slot slot) const;
  void check_links_of(Slot newest);
  void check_link(const Option& library, const Requirement& need);
  bool check_symbol(const Option& library, const Option& dependency, const std::string& symbol);
  bool could_export(Slot slot, const std::string& symbol);

  Facts& facts_;
  Domains& domains_;
  const Rules& rules_;
  const Assignment& assignment_;
  Wanted wanted_;
  std::vector<Misfit> found_;
  std::map<std::pair<Slot, std::string>, bool> could_export_;
};

}  // namespace nvfind::solve
