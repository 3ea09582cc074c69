#pragma once

#include <cstdint>
#include <string>

namespace nvfind {

/// What a file is built for.
struct Abi {
  std::uint16_t id = 0;
  bool is_64_bit = true;
  bool little_endian = true;
  bool is_windows = false;  ///< `id` is then PE's number, not ELF's.

  [[nodiscard]] std::string name() const;
  bool operator==(const Abi&) const = default;
};

constexpr Abi elf_x86_64{62};
constexpr Abi elf_aarch64{183};
constexpr Abi pe_x86{0x14C, false, true, true};
constexpr Abi pe_x86_64{0x8664, true, true, true};
constexpr Abi pe_aarch64{0xAA64, true, true, true};

}  // namespace nvfind
