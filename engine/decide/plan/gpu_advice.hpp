// What to do about a file that does not serve a GPU.
#pragma once

#include "decide/inspect/gpu_fit.hpp"
#include "decide/plan/session.hpp"

namespace nvfind {

/// `library` is null for a program's own file. `bound` are the majors that the program can take.
Fix to_serve_gpu(Session& session, const GpuFit& fit, const Gpu& gpu, const Candidate* library,
                 Majors bound = {});

}  // namespace nvfind
