// What a CUDA major adds to the shipped entries and layouts.
#pragma once

#include "admin/author/major_files.hpp"
#include "admin/author/sketch.hpp"

namespace nvfind::draft {

/// Takes out of `sketches` what that covers, and what lies apart from the major's files. The rest are new
/// entries.
std::vector<CatalogText> write_major(Context& context, PackageOwners& owners,
                                     const std::vector<MajorFile>& files, unsigned major,
                                     std::vector<Sketch>& sketches);

/// The search files that make the major known, and say which GPUs its files have code for.
std::vector<CatalogText> write_major_rules(Context& context, const std::vector<MajorFile>& files,
                                           unsigned major, const std::string& top);

}  // namespace nvfind::draft
