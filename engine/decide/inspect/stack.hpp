#pragma once

#include "read/search/context.hpp"

namespace nvfind {

/// Refuses a library that asks for an executable stack, if the target's `dlopen` would.
Cause check_stack(Context& context, const LibraryInfo& library);

}  // namespace nvfind
