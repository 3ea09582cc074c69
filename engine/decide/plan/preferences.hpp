#pragma once

#include "decide/plan/offers.hpp"

namespace nvfind {

/// Improves on `solution`, the first that fits `rules`. Each preference in turn is tried as a further rule,
/// and is kept if some set still fits. Returns the warnings for those that changed the answer or were
/// dropped.
std::vector<Warning> apply_preferences(Offers& offers, solve::Rules rules, solve::Solution& solution);

}  // namespace nvfind
