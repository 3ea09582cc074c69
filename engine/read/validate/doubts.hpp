// Warnings about catalog files that are sound, but will hardly do what their writer meant.
#pragma once

#include "read/catalog/catalog.hpp"

namespace nvfind {

/// If the document is disabled: that there was none, or that other entries require it.
void warn_of_disabling(Catalog& catalog, const DocumentId& id, std::vector<Warning>& warnings);

/// The order and the rules are needed whole, so a file that replaces them should have all their keys.
void warn_of_dropped_keys(const Catalog& catalog, const DocumentId& id, std::vector<Warning>& warnings);

void warn_of_idle_keys(Catalog& catalog, const Entry& entry, std::vector<Warning>& warnings);

/// The same for what only the text of a layer's file shows.
void warn_of_idle_text(Catalog& catalog, const Layer& layer, const DocumentId& id,
                       std::vector<Warning>& warnings);

/// `key` leads to the node, and is empty for a whole file.
void warn_of_values_to_fill(const Node& node, const std::string& key, std::vector<Warning>& warnings);

}  // namespace nvfind
