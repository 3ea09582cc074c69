// Windows' loader has no audit interface, so the launch is refused before any of this matters.
#include "load/child.hpp"

namespace nvfind {

SharedLog::SharedLog() = default;
SharedLog::~SharedLog() = default;

Trace run_and_wait(const Launch& launch) { return {{}, run(launch)}; }

}  // namespace nvfind
