#pragma once

#include "decide/inspect/candidate.hpp"
#include "read/packages/installations.hpp"

namespace nvfind {

/// 2.4.1 for libacme.so.2.4.1; empty if the name does not end so.
Version version_after_link_name(const std::string& file_name);

/// 9 for libacme.so.9 and for acme64_9.dll; empty if there is no number.
Version number_in(const std::string& file_name);

/// What a library's real file name says of its version, as libacme.so.2.4.1 does; empty if nothing.
Version version_in_name(const Candidate& candidate);

/// Sets a candidate's installation, versions and CUDA version, the strongest evidence first.
/// `linked` is what the names of its needs imply.
void identify(Context& context, Installations& installations, Majors linked, Candidate& candidate);

}  // namespace nvfind
