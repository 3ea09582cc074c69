#pragma once

#include <string>

namespace nvfind::test {

/// Checks all that our ELF reader says of a file against binutils' readelf.
void check_against_readelf(const std::string& path);

}  // namespace nvfind::test
