// The views of a plan for builds: variables, and flags.
#pragma once

#include <nvfind/packaging.hpp>

#include "decide/plan/resolve.hpp"

namespace nvfind {

Settings settings_for(Context& context, const Plan& plan);

BuildFlags flags_for(Context& context, const Resolve& resolve, const Requests& requests, bool with_headers);

}  // namespace nvfind
