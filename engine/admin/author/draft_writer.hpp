#pragma once

#include "admin/author/sketch.hpp"

namespace nvfind {

/// The entry for a sketch. If nvfind ships one of that name, it extends that with what is lacking. `batch`
/// are the sketches that are drafted with it, which it may require.
CatalogText write_draft(Context& context, Sketcher& sketcher, const Sketch& sketch,
                        const std::vector<Sketch>& batch);

}  // namespace nvfind
