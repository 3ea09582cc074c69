// Starting a command with the audit module in it and in its children.
#pragma once

#include <nvfind/packaging.hpp>

#include "search/context.hpp"

namespace nvfind {

// Each throws `not-available` if the module is missing, or cannot reach the command.

Launch launch_on_demand(Context& context, const Strings& command, bool quiet);
/// `launch` is the plan's own, whose links become what the module gives.
Launch launch_enforcing(Context& context, Launch launch);
Launch launch_tracing(Context& context, const Strings& command, const std::string& log);

}  // namespace nvfind
