#pragma once

#include "read/catalog/layers.hpp"

namespace nvfind {

/// How two stacks of layers differ in meaning, and in what they answer under `options`.
CatalogDiff compare_catalogs(const Layers& before, const Layers& after, const Options& options);

}  // namespace nvfind
