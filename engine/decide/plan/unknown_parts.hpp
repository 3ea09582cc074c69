#pragma once

#include "read/search/context.hpp"

namespace nvfind {

/// A warning for each file that lies beside a library of the plan, is named after it, and is in no entry. A
/// new release may open such a file, and would fail where it is shipped without it.
std::vector<Warning> unknown_parts(Context& context, const Plan& plan);

}  // namespace nvfind
