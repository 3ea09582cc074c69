#pragma once

#include "read/search/context.hpp"

namespace nvfind {

/// The directories that a variable's value evidently means, with a warning if it was not typed as one root.
Strings read_root_variable(Context& context, const std::string& name, const std::string& value,
                           std::vector<Warning>& warnings);

}  // namespace nvfind
