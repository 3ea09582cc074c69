#pragma once

#include "admin/author/sketch.hpp"

namespace nvfind::draft {

/// The entry for a sketch. If nvfind ships one of that name, it extends that with what is lacking. `batch`
/// are the sketches that are drafted with it, which it may require.
CatalogText write_entry(Context& context, Sketcher& sketcher, const Sketch& sketch,
                        const std::vector<Sketch>& batch);

/// The entry of a needed library, in the catalog or in `batch`; empty if there is none.
std::string entry_for_need(Context& context, const std::vector<Sketch>& batch, const std::string& needed);

}  // namespace nvfind::draft
