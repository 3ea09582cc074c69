// GPU code with real headers and no real payload.
#pragma once

#include "base/text.hpp"

namespace nvfind::test {

/// One container for each text, with an entry for each of its words: "sm_90a", or "compute_90@8.4" for PTX of
/// that version. "+zstd", "+empty", "+lto" or "+odd", for a kind that no reader knows, may follow.
std::string fatbin_of(const Strings& containers);

/// C that puts these bytes in a section.
std::string section_in_c(const std::string& name, const std::string& bytes);

}  // namespace nvfind::test
