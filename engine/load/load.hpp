#pragma once

#include <nvfind/plan.hpp>

namespace nvfind {

/// Throws `usage` unless `target` is this process's platform.
void require_native(const std::string& target);

Loaded load_plan(Plan plan, bool local);

}  // namespace nvfind
