// For programs that save nvfind's reports in a file that their user names.
#pragma once

#include <string>
#include <string_view>

#include <nvfind/export.h>

namespace nvfind {

/// Replaces the file in one step, and keeps its owner and permissions, and any link that leads to it. A
/// terminal, a pipe or `/dev/stdout` is written to as it is. Throws `usage` if it cannot; the file is then as
/// it was.
NVFIND_API void save_text(std::string_view text, const std::string& path);

/// Throws what `save_text` would if it could not start, and changes nothing.
NVFIND_API void require_savable(const std::string& path);

}  // namespace nvfind
