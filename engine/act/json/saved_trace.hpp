#pragma once

#include <nvfind/check.hpp>

namespace nvfind {

/// The files of what `trace --json` printed. Nothing if `path` is not JSON, by its name and its
/// first character. Throws `usage` for other JSON.
std::optional<Check> read_saved_trace(const std::string& path);

}  // namespace nvfind
