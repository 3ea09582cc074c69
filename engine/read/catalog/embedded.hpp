// The bundled catalog as it was at build time. A program with no catalog directory near it uses its text. Any
// other uses the ready trees, for the files on disk that still have that text.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace nvfind {

/// A part of `embedded_bytes`. Unlike a pointer, it costs the loader nothing at the program's start.
struct EmbeddedPart {
  std::uint32_t start;
  std::uint32_t size;

  [[nodiscard]] std::string_view view() const;
};

struct EmbeddedFile {
  EmbeddedPart path_part;
  EmbeddedPart text_part;
  EmbeddedPart tree_part;

  /// Relative to the catalog's top.
  [[nodiscard]] std::string_view path() const { return path_part.view(); }
  [[nodiscard]] std::string_view text() const { return text_part.view(); }
  /// As `pack_tree` writes it; empty if the file has a fault, or the build could not run its generator.
  [[nodiscard]] std::string_view tree() const { return tree_part.view(); }
};

/// Sorted by path.
std::span<const EmbeddedFile> embedded_catalog();
const char* embedded_bytes();

inline std::string_view EmbeddedPart::view() const { return {embedded_bytes() + start, size}; }

}  // namespace nvfind
