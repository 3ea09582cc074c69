#pragma once

#include <nvfind/inventory.hpp>
#include <nvfind/options.hpp>
#include <nvfind/packaging.hpp>

#include "read/catalog/catalog.hpp"

namespace nvfind {

Inventory take_inventory(Options options, Catalog& catalog, const InventoryOptions& how);

Inventory inventory_of_bundle(const Options& options, Catalog& catalog, const Bundle& bundle,
                              const InventoryOptions& how);

}  // namespace nvfind
