#pragma once

#include "read/search/context.hpp"

namespace nvfind {

/// What mends a refused file where it lies. Empty if it has to be replaced.
Fix mend_in_place(Context& context, const std::string& path, const Cause& refusal);

}  // namespace nvfind
