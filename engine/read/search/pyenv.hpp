#pragma once

#include "read/search/context.hpp"

namespace nvfind {

/// Whether this directory of PATH has pyenv's shims, which are scripts that choose a Python.
bool has_pyenv_shims(Files& files, const std::string& directory);

/// The prefix of the Python that those shims would start. Empty if they leave it to the rest of PATH.
std::string pyenv_prefix(Context& context, const std::string& shims);

}  // namespace nvfind
