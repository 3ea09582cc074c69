#include "read/binary/abi.hpp"

#include <map>

#include "base/text.hpp"

namespace nvfind {

std::string Abi::name() const {
  using ByNumber = std::map<std::uint16_t, std::string_view>;
  const ByNumber names =
      is_windows
          ? ByNumber{{pe_x86.id, "x86"}, {0x1C4, "arm"}, {pe_x86_64.id, "x86_64"}, {pe_aarch64.id, "aarch64"}}
          : ByNumber{{3, "x86"},
                     {21, "ppc64"},
                     {22, "s390"},
                     {40, "arm"},
                     {elf_x86_64.id, "x86_64"},
                     {elf_aarch64.id, "aarch64"},
                     {243, "riscv"}};
  const auto known = names.find(id);
  return cat(is_64_bit ? "" : "32-bit ", little_endian ? "" : "big-endian ",
             known == names.end() ? cat("machine ", id) : std::string(known->second));
}

}  // namespace nvfind
