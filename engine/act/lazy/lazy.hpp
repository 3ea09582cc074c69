#pragma once

#include <nvfind/lazy.hpp>

#include "decide/plan/resolve.hpp"

namespace nvfind {

LazyLink lazy_link_for(Context& context, const Resolve& resolve, const Requests& requests);

/// The plan of the request at `index` alone, from the largest set that has it. Ranges are preferences.
Plan plan_for_one_of(Session& session, const Resolve& resolve, const Requests& requests, std::size_t index);

}  // namespace nvfind
