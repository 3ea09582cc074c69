// Reads what Windows' loader reads of a PE file. Each function throws `Malformed`.
#pragma once

#include <array>

#include "read/binary/bytes.hpp"
#include "read/binary/library.hpp"

namespace nvfind {

bool starts_as_pe(const ByteSource& source);

/// Of a 32-bit file only `machine` is read. It is malformed if a section does not lie inside the file.
LibraryInfo read_pe(const ByteSource& source);

/// The imports that loading binds, and the exports by name and by ordinal.
Symbols read_pe_symbols(const ByteSource& source);

/// The four numbers of its version resource; nothing if it has none.
std::optional<std::array<unsigned, 4>> read_pe_file_version(const ByteSource& source);

}  // namespace nvfind
