#pragma once

#include <nvfind/catalog.hpp>

#include "read/catalog/format.hpp"

namespace nvfind {

/// A normalized document as YAML for people, and as JSON for programs.
CatalogText render(std::string name, Strings sources, const NodePtr& node, Document type);

}  // namespace nvfind
