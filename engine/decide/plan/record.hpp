// The record of a call: every look of every search, with the solver's verdicts.
#pragma once

#include "decide/plan/offers.hpp"

namespace nvfind {

Record make_record(Offers& offers, const solve::Solution& solution, const CudaVersion& asked);

/// Why `clash.option` cannot stand, in words that follow its path.
Cause cause_of(const solve::Clash& clash, const CudaVersion& asked);

/// Whether a pin ruled out the other places of a search.
bool was_pinned(const std::vector<Look>& looks);

/// No file was met at all, and no pin is to blame.
bool is_simply_absent(const Record& record);

/// What the searches of this call, and the catalog's layers, had to complain of.
std::vector<Warning> search_warnings(Offers& offers);

/// A warning if an answer is from a later place because a prefix's file was refused. Only the first such is
/// named, since the others mostly follow from it.
std::vector<Warning> passed_prefix(const Record& record);

/// For each entry of a site's that a chosen library opens, and whose file was refused. NVIDIA's own libraries
/// are often installed for another CUDA alone, which is no news.
std::vector<Warning> passed_plugins(Offers& offers, const solve::Solution& solution, const Record& record);

}  // namespace nvfind
