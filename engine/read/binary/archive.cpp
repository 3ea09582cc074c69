#include "read/binary/archive.hpp"

#include <charconv>

#include "base/text.hpp"
#include "read/binary/download.hpp"

namespace nvfind {
namespace {

/// An object file has no signature: it starts with its machine. An import record or a big object starts with
/// 0 and 0xFFFF, and has the machine after its version.
std::optional<Abi> read_coff_machine(ByteReader& reader, std::uint64_t offset, std::uint64_t size) {
  constexpr std::uint64_t header_size = 20;
  if (size < header_size) return std::nullopt;
  const std::uint16_t id = reader.u16(reader.u32(offset) == 0xFFFF0000 ? offset + 6 : offset);
  for (const Abi abi : {pe_x86, pe_x86_64, pe_aarch64}) {
    if (abi.id == id) return abi;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Abi> read_archive_abi(const ByteSource& source) {
  constexpr std::string_view magic = "!<arch>\n";
  constexpr std::size_t header_size = 60;
  constexpr std::size_t size_field = 48;
  if (source.read(0, magic.size()) != magic) {
    refuse_failed_download(source);
    return std::nullopt;
  }

  ByteReader reader(source);
  std::optional<Abi> abi;
  for (std::uint64_t member = magic.size(); member < source.size();) {
    // Read past the block cache: members are large, and only their headers matter.
    const std::string header = source.read(member, header_size);
    if (header.size() < header_size) throw Malformed(cause<Why::cut_short>());
    reader.spend(header_size);
    std::uint64_t size = 0;
    const char* const digits = header.data() + size_field;
    if (std::from_chars(digits, digits + 10, size).ec != std::errc())
      throw Malformed(cause<Why::malformed>("member"));
    if (!reader.holds(member + header_size, size)) throw Malformed(cause<Why::cut_short>());
    if (!abi) abi = read_elf_abi(reader, member + header_size);
    // The members whose names are "/" and "//" are the archive's own tables.
    if (!abi && (header[0] != '/' || is_digit(header[1])))
      abi = read_coff_machine(reader, member + header_size, size);
    member += header_size + size + size % 2;
  }
  return abi;
}

}  // namespace nvfind
