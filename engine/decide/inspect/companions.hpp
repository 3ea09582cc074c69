// The files that a library opens later by bare name.
#pragma once

#include "decide/inspect/links.hpp"

namespace nvfind {

enum class Applies { no, perhaps, yes };

/// `perhaps` if it turns on a CUDA major that is not known.
Applies applies(const Condition& condition, const Candidate& candidate);

/// The companions that lie in the library's real directory, whatever its release: names that its own needs
/// may use.
Strings companions_beside(Context& context, const Candidate& candidate);

/// Fills in the candidate's companions and the warnings about them. Returns what they are linked against.
/// For a library of the driver, `module` is the kernel module's version.
Links add_companions(Context& context, Candidate& candidate, const Version& module);

}  // namespace nvfind
