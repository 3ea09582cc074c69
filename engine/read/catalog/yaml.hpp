// YAML text to and from `Node`. The only code that sees yaml-cpp.
#pragma once

#include "read/catalog/node.hpp"

namespace nvfind {

constexpr std::size_t most_catalog_bytes = std::size_t{1} << 20U;

/// Null if the text cannot be read as one document within the limits.
NodePtr parse_yaml(const std::shared_ptr<const SourceFile>& file, CatalogProblems& problems);

/// Short lists and maps are written on one line.
std::string write_yaml(const Node& node);

}  // namespace nvfind
