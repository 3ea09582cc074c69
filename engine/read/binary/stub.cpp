#include "read/binary/stub.hpp"

#include "read/binary/elf.hpp"

namespace nvfind {

bool only_returns(const ByteSource& source, const std::string& function, std::uint16_t number) {
  constexpr std::size_t longest_code = 16;  // With a frame, and a mark for branch protection.
  ByteReader reader(source);
  const bool is_arm = read_elf_abi(reader) == elf_aarch64;
  // `mov w0, #number`, or `mov eax, number`.
  const std::uint64_t instruction =
      is_arm ? 0x52800000U | unsigned{number} << 5U : 0xb8U | unsigned{number} << 8U;
  std::string bytes;
  for (unsigned i = 0; i < (is_arm ? 4U : 5U); ++i) bytes += static_cast<char>(instruction >> (8 * i));
  return read_elf_function(source, function, longest_code).find(bytes) != std::string::npos;
}

}  // namespace nvfind
