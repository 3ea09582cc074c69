// Why no program gets a GPU on this machine, as far as its files and variables show.
#pragma once

#include <nvfind/problem.hpp>
#include "decide/plan/session.hpp"

namespace nvfind {

/// Whether the bus is there to see, and has no GPU of NVIDIA's.
bool has_no_gpu(Context& context);

inline constexpr const char* how_to_get_gpu =
    "use a machine that has one; in a virtual machine, pass the GPU through";

struct Obstacle {
  Severity severity = Severity::error;
  Cause why;
  Fix fix;
};

/// For a stated machine, only those between its GPUs and its driver.
std::vector<Obstacle> obstacles_to_gpus(Context& context);

/// For the parts of the driver among these entries that have versions of their own: what this driver offers.
std::vector<Warning> interfaces_offered(Context& context, const std::set<std::string>& entries);

}  // namespace nvfind
