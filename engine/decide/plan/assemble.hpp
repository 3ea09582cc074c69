#pragma once

#include "decide/plan/offers.hpp"

namespace nvfind {

/// The plan's results, files and their warnings. Throws `conflict` if no one copy of a system library serves
/// all.
Plan assemble_plan(Offers& offers, const solve::Solution& solution);

}  // namespace nvfind
