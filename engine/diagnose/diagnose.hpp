#pragma once

#include <nvfind/diagnosis.hpp>

#include "catalog/catalog.hpp"

namespace nvfind {

Diagnosis diagnose_machine(const Options& options, Catalog& catalog);

}  // namespace nvfind
