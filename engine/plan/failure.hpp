// The error for requests that no set answers: a view of the record and of the solver's proof.
#pragma once

#include "plan/advice.hpp"
#include "plan/offers.hpp"

namespace nvfind {

/// Reads nothing of the disk.
Error make_error(Offers& offers, const solve::Solution& solution, const CudaVersion& asked,
                 const Advice& advice, Record record);

}  // namespace nvfind
