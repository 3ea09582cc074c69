// The rule of fit for what a program and its packages need.
#pragma once

#include "decide/inspect/candidate.hpp"
#include "read/search/needs.hpp"

namespace nvfind {

/// False if the file's name is that of another release than the need is about, as libacme.so.1 is for
/// `acme>=2`. Something else has then asked for that release.
bool is_about(const StatedNeed& need, Subject subject, const std::string& file_name);

/// Why a file is of another major than the need, or below its lower bound. A newer file passes.
Cause against_need(const StatedNeed& need, const Candidate& file);

/// Refuses a library that will not do for the query's program. A pinned one only gets a warning.
Cause apply_needs(Context& context, Candidate& candidate);

}  // namespace nvfind
