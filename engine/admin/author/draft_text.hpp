// Building the text of a drafted file.
#pragma once

#include <nvfind/catalog.hpp>

#include "read/catalog/format.hpp"

namespace nvfind::draft {

using Fields = std::vector<Field>;

NodePtr scalar(std::string text);
NodePtr map(Fields fields);
NodePtr list(Fields items);
NodePtr list_of_texts(const Strings& texts);

/// An empty list or map is left out.
void put(Fields& fields, std::string_view key, const NodePtr& value);

/// A pattern has no escapes, so a character that would mean something in one is matched with `?`.
std::string as_pattern(std::string directory);

/// The file NAME.yaml, with a warning for each value that is left to fill in. `comment` is whole lines.
CatalogText text_of(const std::string& name, Document type, const std::string& comment, Fields fields,
                    const Strings& sources);

}  // namespace nvfind::draft
