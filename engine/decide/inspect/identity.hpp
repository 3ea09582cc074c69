#pragma once

#include "decide/inspect/candidate.hpp"
#include "read/packages/installations.hpp"

namespace nvfind {

/// What a library's real file name says of its version, as libacme.so.2.4.1 does; empty if nothing.
Version version_in_name(const Candidate& candidate);

/// Sets a candidate's installation, versions and CUDA version, the strongest evidence first.
/// `linked` is what the names of its needs imply.
void identify(Context& context, Installations& installations, Majors linked, Candidate& candidate);

}  // namespace nvfind
