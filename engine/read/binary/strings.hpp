// The text that a binary has in it, wherever that lies.
#pragma once

#include "read/binary/bytes.hpp"

namespace nvfind {

/// The strings that are names of shared libraries, or of DLLs; sorted, each once. It reads the whole file.
Strings library_names_in(const ByteSource& source, bool for_windows);

/// It may read the whole file.
bool has_text(const ByteSource& source, std::string_view text);

struct FoundStrings {
  Strings library_names;
  Strings texts;  ///< Those of the asked ones that are whole strings there.
};

/// Among a binary's constants; or in all of it, if it has no sections. Throws `Malformed`.
FoundStrings read_constant_strings(const ByteSource& source, bool for_windows, const Strings& texts);

}  // namespace nvfind
