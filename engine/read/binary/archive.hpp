#pragma once

#include <optional>

#include "read/binary/elf.hpp"

namespace nvfind {

/// The machine of the first ELF or COFF member of an `ar` archive; nothing for any other file.
/// Throws `Malformed` if a member runs past the end, or if the file is a failed download.
std::optional<Abi> read_archive_abi(const ByteSource& source);

}  // namespace nvfind
