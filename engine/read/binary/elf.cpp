#include "read/binary/elf.hpp"

#include "base/text.hpp"
#include "read/binary/elf_image.hpp"

namespace nvfind {
namespace {

constexpr std::string_view magic = "\177ELF";
constexpr std::uint64_t header_size = 64;

constexpr std::uint64_t no_open_flag = 0x40;
constexpr std::uint64_t no_default_dirs_flag = 0x800;
constexpr std::uint64_t pie_flag = 0x8000000;

/// The checks that make glibc's dlopen fail, rather than pass on to the next file.
Cause why_not_library(ByteReader& reader, const ElfImage& image) {
  constexpr std::uint16_t executable = 2;
  constexpr std::uint16_t shared_object = 3;
  constexpr std::uint8_t gnu_abi = 3;
  const std::uint16_t type = reader.u16(16);
  const std::uint64_t flags = image.value(DynamicTag::flags_1).value_or(0);
  if (reader.u8(6) != 1 || reader.u32(20) != 1 || reader.bytes(9, 7) != std::string(7, '\0')) {
    return cause<Why::malformed>("ELF header");
  }
  if (reader.u8(7) != 0 && reader.u8(7) != gnu_abi) return cause<Why::other_abi>();
  if (type == executable || (flags & pie_flag) != 0) return cause<Why::is_program>();
  if (type != shared_object || !image.is_dynamic()) return cause<Why::not_shared>();
  if ((flags & no_open_flag) != 0) return cause<Why::no_dlopen>();
  return {};
}

/// The dynamic section has no count of symbols; the hash tables imply one.
std::uint64_t count_symbols(ByteReader& reader, const ElfImage& image, std::uint64_t symbol_size) {
  if (const auto hash = image.table(DynamicTag::hash)) return reader.u32(*hash + 4);
  const auto hash = image.table(DynamicTag::gnu_hash);
  if (!hash) return 0;
  const std::uint64_t bucket_count = reader.u32(*hash);
  const std::uint64_t first_hashed = reader.u32(*hash + 4);
  const std::uint64_t buckets = *hash + 16 + std::uint64_t{reader.u32(*hash + 8)} * 8;
  std::uint64_t last = 0;
  for (std::uint64_t i = 0; i < bucket_count; ++i)
    last = std::max<std::uint64_t>(last, reader.u32(buckets + i * 4));
  if (last == 0) {
    // GNU ld gives a library without exports a table that counts nothing, and puts the strings next.
    const std::uint64_t symbols = image.table(DynamicTag::symbols).value_or(0);
    const std::uint64_t strings = image.table(DynamicTag::strings).value_or(0);
    return first_hashed == 1 && strings > symbols ? (strings - symbols) / symbol_size : first_hashed;
  }
  if (last < first_hashed) throw Malformed(cause<Why::malformed>("hash table"));
  const std::uint64_t chains = buckets + bucket_count * 4;
  while ((reader.u32(chains + (last - first_hashed) * 4) & 1U) == 0) ++last;
  return last + 1;
}

/// From the first 8 bytes of a symbol. The name of a version is an object in no section.
Symbol::Type type_of(std::uint64_t start) {
  constexpr std::array<std::uint64_t, 2> functions = {2, 10};  // Plain and indirect.
  constexpr std::array<std::uint64_t, 3> data = {1, 5, 6};     // Objects, also common and thread-local ones.
  constexpr std::uint64_t no_section = 0xfff1;
  const std::uint64_t type = start >> 32U & 0xfU;
  if (has(functions, type)) return Symbol::Type::function;
  return has(data, type) && start >> 48U != no_section ? Symbol::Type::data : Symbol::Type::other;
}

}  // namespace

std::optional<Abi> read_elf_abi(ByteReader& reader, std::uint64_t offset) {
  if (!reader.holds(offset, magic.size()) || reader.bytes(offset, magic.size()) != magic) return std::nullopt;
  Abi abi{reader.u16(offset + 18), reader.u8(offset + 4) == 2, reader.u8(offset + 5) == 1};
  if (!abi.little_endian) abi.id = static_cast<std::uint16_t>(abi.id << 8U | abi.id >> 8U);
  return abi;
}

bool starts_as_elf(const ByteSource& source) { return ByteReader(source).starts_with(magic); }

LibraryInfo read_elf(const ByteSource& source) {
  ByteReader reader(source);
  if (reader.size() == 0) throw Malformed(cause<Why::empty_file>());
  const auto abi = read_elf_abi(reader);
  if (!abi) throw Malformed(cause<Why::no_header>("ELF"));
  if (reader.size() < header_size) throw Malformed(cause<Why::cut_short>());
  LibraryInfo info;
  info.abi = *abi;
  if (!abi->is_64_bit || !abi->little_endian) return info;

  const ElfImage image(reader);
  info.why_not_library = why_not_library(reader, image);
  info.soname = image.text(DynamicTag::soname).value_or("");
  info.needed = image.needed();
  if (info.why_not_library.code == Why::is_program) info.interpreter = image.interpreter();
  info.runpath = image.text(DynamicTag::runpath);
  if (!info.runpath) info.rpath = image.text(DynamicTag::rpath);
  info.no_default_dirs = (image.value(DynamicTag::flags_1).value_or(0) & no_default_dirs_flag) != 0;
  // On x86-64, glibc takes a file that does not say for one that asks.
  info.wants_executable_stack = image.executable_stack().value_or(*abi == elf_x86_64);
  const VersionTables tables = image.version_tables();
  for (const auto& [index, need] : tables.needs) info.version_needs.push_back(need);
  for (const auto& [index, name] : tables.definitions) info.versions.push_back(name);
  return info;
}

Symbols read_elf_symbols(const ByteSource& source, Exports exports) {
  constexpr std::uint64_t symbol_size = 24;
  constexpr unsigned local_binding = 0;
  constexpr unsigned weak_binding = 2;
  constexpr std::uint16_t unversioned = 1;

  ByteReader reader(source);
  const ElfImage image(reader);
  const auto table = image.table(DynamicTag::symbols);
  if (!table) return {};
  const auto version_indices = image.table(DynamicTag::symbol_versions);
  const VersionTables versions = image.version_tables();
  const std::uint64_t count = count_symbols(reader, image, symbol_size);

  // A reader for each table, since each keeps the block that it was last in.
  ByteReader entries(source);
  ByteReader indices(source);
  Symbols symbols;
  for (std::uint64_t i = 1; i < count; ++i) {
    const std::uint64_t start =
        entries.u64(*table + i * symbol_size);  // Its name, kind, visibility and section.
    const std::uint64_t binding = start >> 36U & 0xfU;
    const bool defined = start >> 48U != 0;
    if (binding == local_binding || (defined && exports == Exports::skipped)) continue;
    Symbol symbol{image.string_at(start & 0xffffffffU), {}, {}, binding == weak_binding, type_of(start)};
    const std::uint16_t index =
        version_indices ? indices.u16(*version_indices + i * 2) & 0x7fffU : unversioned;
    if (const auto need = versions.needs.find(index); need != versions.needs.end()) {
      symbol.version = need->second.version;
      symbol.file = need->second.file;
    } else if (index > unversioned && versions.definitions.contains(index)) {
      symbol.version = versions.definitions.at(index);
    }
    reader.spend(sizeof symbol + symbol.version.size() + symbol.file.size());

    (defined ? symbols.exports : symbols.imports).push_back(std::move(symbol));
  }
  return symbols;
}

std::string read_elf_function(const ByteSource& source, const std::string& name, std::size_t longest) {
  constexpr std::uint64_t symbol_size = 24;
  ByteReader reader(source);
  const ElfImage image(reader);
  const auto table = image.table(DynamicTag::symbols);
  if (!table) return {};
  for (std::uint64_t i = count_symbols(reader, image, symbol_size); i-- > 1;) {
    const std::uint64_t symbol = *table + i * symbol_size;
    const std::uint64_t size = reader.u64(symbol + 16);
    if (size > 0 && size <= longest && image.string_at(reader.u32(symbol)) == name)
      return reader.bytes(image.offset_of(reader.u64(symbol + 8)), size);
  }
  return {};
}

std::optional<Extent> read_elf_section(const ByteSource& source, std::string_view name) {
  constexpr std::uint32_t without_bytes = 8;
  constexpr std::uint64_t section_size = 64;
  ByteReader reader(source);
  const std::uint64_t headers = reader.u64(40);
  const std::uint64_t count = reader.u16(60);
  if (count == 0 || reader.u16(62) >= count || !reader.holds(headers, count * section_size))
    return std::nullopt;
  const std::uint64_t names = reader.u64(headers + reader.u16(62) * section_size + 24);
  for (std::uint64_t at = headers; at < headers + count * section_size; at += section_size) {
    const Extent extent{reader.u64(at + 24), reader.u64(at + 32)};
    if (reader.c_string(names + reader.u32(at), reader.size()) == name &&
        reader.u32(at + 4) != without_bytes && reader.holds(extent.offset, extent.size))
      return extent;
  }
  return std::nullopt;
}

}  // namespace nvfind
