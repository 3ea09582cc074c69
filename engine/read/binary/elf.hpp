// Reads what a dynamic loader reads of a 64-bit little-endian ELF file.
#pragma once

#include "read/binary/bytes.hpp"
#include "read/binary/library.hpp"

namespace nvfind {

/// Nothing if no ELF header starts at `offset`.
std::optional<Abi> read_elf_abi(ByteReader& reader, std::uint64_t offset = 0);

bool starts_as_elf(const ByteSource& source);

/// Of a 32-bit or big-endian file only `machine` is read. Throws `Malformed`, also if a segment does not lie
/// inside the file: mapping such a library kills the process with SIGBUS.
LibraryInfo read_elf(const ByteSource& source);

enum class Exports { read, skipped };

/// The dynamic symbols. Throws `Malformed`.
Symbols read_elf_symbols(const ByteSource& source, Exports exports = Exports::read);

/// The code of an exported function; empty if there is none, or it is longer. Throws `Malformed`.
std::string read_elf_function(const ByteSource& source, const std::string& name, std::size_t longest);

/// Nothing if the file has no such section, as a loader needs none. Throws `Malformed`.
std::optional<Extent> read_elf_section(const ByteSource& source, std::string_view name);

}  // namespace nvfind
