// The error for requests that no set answers: a view of the record and of the solver's proof.
#pragma once

#include "decide/plan/advice.hpp"
#include "decide/plan/offers.hpp"

namespace nvfind {

/// It reads package records and directories, to tell a damaged installation or an undeclared version.
Error make_error(Offers& offers, const solve::Solution& solution, const CudaVersion& asked,
                 const Advice& advice, Record record);

/// That error's cause without its grounds.
Cause headline_of(Offers& offers, const solve::Solution& solution, const Record& record);

}  // namespace nvfind
