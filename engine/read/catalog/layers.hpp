// Where the catalog's layers are.
#pragma once

#include <vector>

#include <nvfind/catalog.hpp>

#include "read/catalog/layer.hpp"
#include "read/system/environment.hpp"

namespace nvfind {

struct Layers {
  std::vector<Layer> stack;  ///< Lowest first.
  std::vector<Warning> warnings;
};

/// Throws a usage error if `options` name a catalog that is not a directory.
Layers find_layers(const Options& options, const Environment& environment);
inline Layers find_layers(const Options& options) { return find_layers(options, Environment(options)); }

std::vector<LayerInfo> describe_layers(const Layers& layers);

struct Shipped {
  Layer bundled;  ///< The directory beside the installed program or library, or else the embedded copy.
  std::string update_link;  ///< It names the installed update.
};

Shipped find_shipped();

/// The prefix that nvfind is installed under, if its catalog is there: above bin, lib or lib/<multiarch>.
std::optional<std::string> own_prefix();

/// The directory that the link names, if there is a link.
std::optional<std::string> current_update(const std::string& link);

}  // namespace nvfind
