// How a command is started with a plan's files.
#pragma once

#include <nvfind/toolkit.hpp>

#include "read/search/context.hpp"

namespace nvfind {

/// As the shell would, with `directories` ahead of PATH. Empty if there is none.
std::string find_program(Files& files, const std::string& word, Strings directories = {});

/// The binary that the kernel starts for a file, which may be a script; empty if there is none.
std::string binary_behind(Context& context, const std::string& program);

Launch launch_for(Context& context, const Plan& plan, const Strings& command);
Launch launch_with(Context& context, const Toolkit& toolkit, const Strings& command);

}  // namespace nvfind
