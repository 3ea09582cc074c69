// The conditions of Python's requirements, as PEP 508 has them.
#pragma once

#include "base/platform.hpp"
#include "base/range.hpp"
#include "base/text.hpp"

namespace nvfind {

/// `perhaps` if it depends on the interpreter, and `no` if it is malformed.
Verdict marker_holds(std::string_view marker, Platform platform, const std::string& extra);

/// Its quoted values, among which are the extras that it may hold for.
Strings marker_values(std::string_view marker);

}  // namespace nvfind
