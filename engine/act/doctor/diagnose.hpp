#pragma once

#include <nvfind/diagnosis.hpp>

#include "read/catalog/catalog.hpp"

namespace nvfind {

/// `plan_fault` is why the options' saved plan cannot be used, if they have one and it cannot.
Diagnosis diagnose_machine(Options options, Catalog& catalog, const std::optional<Error>& plan_fault);

}  // namespace nvfind
