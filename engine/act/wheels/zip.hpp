// The only code that sees minizip.
#pragma once

#include <string>

namespace nvfind {

/// Writes a wheel's binaries and records into `site`, as an installer would lay them out. `given` names it in
/// errors. Throws `usage`.
void unpack_wheel(const std::string& path, const std::string& given, const std::string& site);

}  // namespace nvfind
