#pragma once

#include <functional>

#include <nvfind/options.hpp>
#include <nvfind/plan.hpp>

namespace nvfind {

/// Throws `usage` unless `target` is this process's platform.
void require_native(const std::string& target);

/// Throws `not-found` or `conflict`, with the name of a file that is not as it was when the plan was made.
void require_unchanged(const Plan& plan);

Loaded load_plan(Plan plan, bool local);

/// A plan that another thread's load has overtaken is made again, around what is loaded by then.
Loaded load_when_planned(const Options& options, const std::function<Plan()>& make_plan);

}  // namespace nvfind
