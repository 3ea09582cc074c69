// Sources that place themselves in the order, with `before` or `after`.
#pragma once

#include "read/catalog/catalog.hpp"

namespace nvfind {

struct Orders {
  std::vector<SourceName> sources;
  std::vector<SourceName> drivers;
};

/// One that cannot be placed goes last, with its fault, so that it fails only the searches that get that far.
void place_sources(const Catalog& catalog, Orders& orders);

}  // namespace nvfind
