// Running the command of `trace` to its end.
#pragma once

#include <nvfind/check.hpp>

#include "read/search/context.hpp"

namespace nvfind {

struct TracedRun {
  std::string program;
  int exit_code = 0;
  int signal = 0;
  std::string log;
  std::vector<Warning> gaps;  ///< What could not be seen.
};

TracedRun run_traced(Context& context, const Strings& command, const TraceOptions& how);

}  // namespace nvfind
