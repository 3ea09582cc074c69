// The options that fixes name, as each way in spells them.
#pragma once

#include <nvfind/options.hpp>

#include "base/text.hpp"

namespace nvfind {

enum class Option { prefix, cuda, allow_stubs, gpu, driver };

/// Empty if this caller has no way to set it.
std::string option_name(Caller caller, Option option);

/// The option with a value.
std::string option_setting(Caller caller, Option option, const std::string& value);

}  // namespace nvfind
