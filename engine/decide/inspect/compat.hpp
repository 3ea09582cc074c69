// The rule for a forward-compatibility driver: a newer library over an older kernel module.
#pragma once

#include "decide/inspect/candidate.hpp"

namespace nvfind {

/// Why it will not work on this machine; none if it will, or that is not known.
Cause check_compat(Context& context, const Candidate& library);

}  // namespace nvfind
