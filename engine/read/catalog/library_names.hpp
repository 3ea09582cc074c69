#pragma once

#include "read/catalog/catalog.hpp"

namespace nvfind {

/// Every name of a library or a companion in the catalog starts with one of these. It reads every entry.
Strings library_name_starts(Catalog& catalog);

}  // namespace nvfind
