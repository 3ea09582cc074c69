// Python's site directories, worked out from its files without running it.
#pragma once

#include "read/search/context.hpp"

namespace nvfind {

/// PYTHONPATH, then the sites of the first of `environments` that has a Python, and the user site, in the
/// order of that Python's `sys.path`.
Strings python_sites(Context& context, const Strings& environments);

/// The sites of the Python on PATH, which may be a virtual environment's.
Strings system_python_sites(Context& context);

/// The virtual environment of the first Python on PATH; empty if that is in none.
std::string venv_on_path(Context& context);

}  // namespace nvfind
