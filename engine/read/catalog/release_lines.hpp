// An entry's `releases`: a short form that keeps together what belongs to one release line.
#pragma once

#include "read/catalog/node.hpp"

namespace nvfind {

/// A normalized entry, with what its lines say moved under `library` and `packages`. Layers are merged
/// afterwards, so either form can extend the other.
NodePtr expand_releases(const Node& entry, CatalogProblems& problems);

}  // namespace nvfind
