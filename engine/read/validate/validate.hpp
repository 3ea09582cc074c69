#pragma once

#include <functional>

#include <nvfind/catalog.hpp>

#include "read/catalog/layers.hpp"

namespace nvfind {

/// Every problem of the layers that `chosen` picks, hidden files' too, sorted by file and line.
Validation validate_layers(const Layers& layers, const std::function<bool(const Layer&)>& chosen);

}  // namespace nvfind
