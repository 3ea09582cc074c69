#pragma once

#include <nvfind/packaging.hpp>

#include "read/catalog/layers.hpp"

namespace nvfind {

Scan scan_files(const Options& options, const Layers& layers, const Strings& paths);

}  // namespace nvfind
