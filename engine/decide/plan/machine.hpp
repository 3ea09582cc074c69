// Reading the facts of the machine. Nothing is run, and the driver is not loaded.
#pragma once

#include "decide/inspect/candidate.hpp"

namespace nvfind {

/// A guest's machine has the driver and the C library that this guest gets.
Query with_machine(Seen& seen, Query query);

/// The version of the driver whose library is this one, which may be null: its own, or else the module's.
const Version& driver_version(const Machine& machine, const Candidate* library);

}  // namespace nvfind
