// Starting a command with the audit module in it and in its children. Each throws `not-available` if this
// copy of nvfind lacks the module.
#pragma once

#include <nvfind/check.hpp>
#include <nvfind/packaging.hpp>

#include "read/search/context.hpp"

namespace nvfind {

/// A command that is out of the module's reach runs all the same, with a warning.
Launch launch_on_demand(Context& context, const Strings& command, bool quiet);

/// `launch` is the plan's own, whose links become what the module gives. Out of its reach, this throws.
Launch launch_enforcing(Context& context, Launch launch);

/// Runs the command, and judges what its log says.
Trace trace_command(Options options, Catalog& catalog, const Strings& command, const TraceOptions& how);

}  // namespace nvfind
