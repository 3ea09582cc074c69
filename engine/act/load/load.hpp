#pragma once

#include <nvfind/plan.hpp>

namespace nvfind {

/// Throws `usage` unless `target` is this process's platform.
void require_native(const std::string& target);

/// Throws `not-found` or `conflict`, with the name of a file that is not as it was when the plan was made.
void require_unchanged(const Plan& plan);

Loaded load_plan(Plan plan, bool local);

}  // namespace nvfind
