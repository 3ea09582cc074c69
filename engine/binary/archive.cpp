#include "binary/archive.hpp"

#include <charconv>

namespace nvfind {

std::optional<ElfMachine> read_archive_machine(const ByteSource& source) {
  constexpr std::string_view magic = "!<arch>\n";
  constexpr std::size_t header_size = 60;
  constexpr std::size_t size_field = 48;
  if (source.read(0, magic.size()) != magic) return std::nullopt;

  ByteReader reader(source);
  std::optional<ElfMachine> machine;
  for (std::uint64_t member = magic.size(); member < source.size();) {
    // Read past the block cache: members are large, and only their headers matter.
    const std::string header = source.read(member, header_size);
    if (header.size() < header_size) throw Malformed("is cut short");
    reader.spend(header_size);
    std::uint64_t size = 0;
    const char* const digits = header.data() + size_field;
    if (std::from_chars(digits, digits + 10, size).ec != std::errc())
      throw Malformed("has a malformed member");
    if (!reader.holds(member + header_size, size)) throw Malformed("is cut short");
    if (!machine) machine = read_elf_machine(reader, member + header_size);
    member += header_size + size + size % 2;
  }
  return machine;
}

}  // namespace nvfind
