#pragma once

#include <nvfind/resolver.hpp>

#include "read/system/environment.hpp"

namespace nvfind {

/// Writes the attempt's record to standard error if NVFIND_LOG is set.
void log_attempt(const Environment& environment, const Attempt& attempt);

}  // namespace nvfind
