// The catalog's format: which files there are, and what each may hold.
#pragma once

#include <array>
#include <string_view>

#include <nvfind/record.hpp>

#include "read/catalog/shape.hpp"

namespace nvfind {

constexpr unsigned catalog_format = 1;

enum class Document { entry, source, layout, order, rules };

inline constexpr std::array<Kind, 5> all_kinds = {Kind::library, Kind::program, Kind::static_library,
                                                  Kind::bitcode, Kind::headers};

/// In the order of `Mechanism`.
inline constexpr std::array<std::string_view, 10> mechanism_names = {
    "roots",        "entry-roots", "python",   "system-python",   "loader-path",
    "loader-cache", "anchor",      "registry", "inside-packages", "path"};

const Shape& shape_of(Document document);

/// Whether `text` can name an entry, a source or a layout.
bool is_name(std::string_view text);

/// Parses and normalizes one file. Null if nothing can be made of it.
NodePtr read_document(const std::shared_ptr<const SourceFile>& file, Document document,
                      CatalogProblems& problems);

}  // namespace nvfind
