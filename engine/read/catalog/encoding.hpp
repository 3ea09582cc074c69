#pragma once

#include "read/catalog/node.hpp"

namespace nvfind {

/// A warning for the first value of a document that is not UTF-8, prose aside. It is no error, because such
/// bytes may be just what a directory is named.
std::optional<Warning> encoding_warning(const Node& document);

}  // namespace nvfind
