#include "decide/solve/domains.hpp"

#include <set>

#include "base/text.hpp"

namespace nvfind::solve {

const std::vector<const Option*>& Domains::all_near(Slot slot) {
  if (near_) return (*near_)[slot];
  std::map<Slot, std::vector<const Option*>> nearby;
  std::set<Slot> opened;
  std::vector<const Option*> met;
  const auto open = [&](Slot next) {
    if (!opened.insert(next).second) return;
    for (std::size_t i = 0; facts_.option(next, i) != nullptr; ++i) met.push_back(facts_.option(next, i));
  };
  for (const Slot request : requests_) open(request);
  for (std::size_t i = 0; i < met.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
    const Option& dependent = *met[i];
    for (const Requirement& need : dependent.needs) {
      open(need.slot);
      for (const Option* option : facts_.nearby(dependent, need)) {
        if (has(nearby[need.slot], option)) continue;
        nearby[need.slot].push_back(option);
        met.push_back(option);
      }
    }
  }
  return near_.emplace(std::move(nearby))[slot];
}

}  // namespace nvfind::solve
