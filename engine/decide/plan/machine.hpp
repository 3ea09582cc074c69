// Reading the facts of the machine. Nothing is run, and the driver is not loaded.
#pragma once

#include "decide/inspect/candidate.hpp"

namespace nvfind {

/// A guest's machine has the driver and the C library that this guest gets.
Query with_machine(Seen& seen, Query query);

/// The version of the driver whose library is this one, which may be null: that of a forward-compatibility
/// library, the stated one, the library's own, the module's, or what the files around it show.
Version driver_version(Context& context, const Candidate* library);

}  // namespace nvfind
