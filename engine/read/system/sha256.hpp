// The only code that sees libmd.
#pragma once

#include <functional>

#include "read/binary/bytes.hpp"

namespace nvfind {

/// In hexadecimal; empty if not all of it can be read. `on_bytes` is told the size of each block.
std::string sha256_of(const ByteSource& file, const std::function<void(std::size_t)>& on_bytes = {});

}  // namespace nvfind
