// The fix for a fault in another program's files.
#pragma once

#include "decide/check/judge.hpp"

namespace nvfind {

/// `faults` are all of the image's. It names `nvfind run` only if the search behind that has the answer.
Fix fix_for(const Image& image, const Fault& fault, const std::vector<Fault>& faults);

}  // namespace nvfind
