// The text that a binary has in it, wherever that lies.
#pragma once

#include "read/binary/bytes.hpp"

namespace nvfind {

/// The strings that are names of shared libraries, or of DLLs; sorted, each once. It reads the whole file.
Strings library_names_in(const ByteSource& source, bool for_windows);

/// It may read the whole file.
bool has_text(const ByteSource& source, std::string_view text);

}  // namespace nvfind
