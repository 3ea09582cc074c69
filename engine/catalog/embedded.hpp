#pragma once

#include <span>
#include <string_view>

namespace nvfind {

struct EmbeddedFile {
  std::string_view path;  ///< Relative to the catalog's top.
  std::string_view text;
};

/// The bundled catalog's text as it was at build time, for a program with no catalog directory near it.
std::span<const EmbeddedFile> embedded_catalog();

}  // namespace nvfind
