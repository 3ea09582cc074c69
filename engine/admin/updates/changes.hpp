// How two catalogs differ in meaning, whatever machine they are on.
#pragma once

#include "read/catalog/layers.hpp"

namespace nvfind {

/// The entries' changes by name, then the search files'.
std::vector<CatalogChange> list_changes(const Layers& before, const Layers& after);

}  // namespace nvfind
