#pragma once

#include "read/binary/bytes.hpp"

namespace nvfind {

/// Throws `Malformed` if the file starts as what a server or Git leaves in place of the real one.
void refuse_failed_download(const ByteSource& source);

}  // namespace nvfind
