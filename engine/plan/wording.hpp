// The sentences in which files, clashes and fixes are put to people.
#pragma once

#include "plan/session.hpp"

namespace nvfind {

/// "/env/lib/libacme.so.2 (CUDA 12.1, conda)".
std::string describe(const Candidate& candidate);

/// One or two lines that name both files and the reason.
Strings describe(const solve::Clash& clash, const CudaVersion& asked);

/// What to do about a clash.
std::string fix_for(Session& session, const solve::Clash& clash, const CudaVersion& asked);

/// The ways to get a subject that is not there. `majors` are those that would do.
std::string how_to_install(Session& session, Subject subject, Majors majors, bool may_be_elsewhere);

}  // namespace nvfind
