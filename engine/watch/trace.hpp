#pragma once

#include <nvfind/check.hpp>

#include "catalog/catalog.hpp"

namespace nvfind {

/// Runs the command with the audit module, and judges what its log says.
Trace trace_command(Options options, Catalog& catalog, const Strings& command);

}  // namespace nvfind
