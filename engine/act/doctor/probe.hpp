// Asking the driver itself. It may hang or crash, so a child process does that: the `nvfind` command.
#pragma once

#include "decide/plan/session.hpp"

namespace nvfind {

struct Probe {
  std::vector<Gpu> gpus;
  std::string cuda;  ///< The newest that the driver runs.
  std::optional<Warning> failure;
  bool has_started = false;
};

/// Of the library that a lookup gives; with none, nothing is asked. Throws `usage` if the session is for
/// another machine.
Probe probe_driver(Session& session);

}  // namespace nvfind
