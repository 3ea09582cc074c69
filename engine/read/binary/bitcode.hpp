#pragma once

#include "read/binary/bytes.hpp"

namespace nvfind {

/// Throws `Malformed` if the file starts as LLVM bitcode does, and one of its top-level blocks runs past the
/// end; or if it is a failed download.
void check_bitcode(const ByteSource& source);

}  // namespace nvfind
