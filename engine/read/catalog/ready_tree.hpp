// A checked and normalized tree as bytes, so that a bundled file is parsed when nvfind is built.
#pragma once

#include "read/catalog/format.hpp"

namespace nvfind {

std::string pack_tree(const Node& node);

/// What `read_document` would give, if the file has the type and the text of a bundled one; otherwise null.
NodePtr ready_document(const std::shared_ptr<const SourceFile>& file, Document type);

/// The ready tree if there is one, or else `read_document`.
inline NodePtr open_document(const std::shared_ptr<const SourceFile>& file, Document type,
                             CatalogProblems& problems) {
  NodePtr ready = ready_document(file, type);
  return ready ? ready : read_document(file, type, problems);
}

}  // namespace nvfind
