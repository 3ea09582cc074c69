// Telling a link-time stub by its contents.
#pragma once

#include "read/binary/bytes.hpp"

namespace nvfind {

/// No stub is larger, and few real libraries are this small.
constexpr std::uint64_t largest_stub = 256U << 10U;
constexpr std::size_t most_stub_needs = 4;

/// Whether an ELF library's function does nothing but return this number. Throws `Malformed`.
bool only_returns(const ByteSource& source, const std::string& function, std::uint16_t number);

}  // namespace nvfind
