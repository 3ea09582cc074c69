// A GPU or a driver as people write it.
#pragma once

#include "read/catalog/catalog.hpp"
#include "read/system/machine.hpp"

namespace nvfind {

/// Its capability is 0 if the catalog does not know the name.
Gpu gpu_named(const MachineRules& rules, const std::string& name);

/// Each of the lists has capabilities or names, with commas between them. Throws `usage`, and blames
/// `given_by`.
std::vector<Gpu> stated_gpus(Catalog& catalog, const Strings& lists, const std::string& given_by);

/// A bare branch is its newest release, and an empty text is none. Throws likewise.
Version stated_driver(const std::string& text, const std::string& given_by);

}  // namespace nvfind
