#pragma once

#include "decide/inspect/candidate.hpp"

namespace nvfind {

/// Refuses a library whose own name, its SONAME or the one in its export table, says that it is another.
Cause check_names(Context& context, const Candidate& library);

}  // namespace nvfind
