#pragma once

#include "decide/inspect/candidate.hpp"

namespace nvfind {

/// Refuses a file that its entry's `refuse` names. A pinned or loaded one only gets a warning.
Cause apply_policy(Context& context, Candidate& candidate);

}  // namespace nvfind
