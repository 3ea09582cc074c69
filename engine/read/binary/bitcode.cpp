#include "read/binary/bitcode.hpp"

#include "read/binary/download.hpp"

namespace nvfind {

void check_bitcode(const ByteSource& source) {
  constexpr std::uint32_t magic = 0xDEC04342;
  constexpr std::uint32_t identification_block = 0x1435;
  constexpr std::uint32_t module_block = 0x0C21;
  ByteReader reader(source);
  if (!reader.holds(0, 8) || reader.u32(0) != magic) return refuse_failed_download(source);
  // A block is a word that says which it is, a word with its length in words, and its content.
  for (std::uint64_t block = 4; reader.holds(block, 4);) {
    const std::uint32_t which = reader.u32(block);
    if (which != identification_block && which != module_block) return;
    block += 8 + std::uint64_t{reader.u32(block + 4)} * 4;
    if (block > reader.size()) throw Malformed(cause<Why::cut_short>());
  }
}

}  // namespace nvfind
