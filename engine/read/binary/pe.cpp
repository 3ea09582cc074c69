#include "read/binary/pe.hpp"

#include "base/text.hpp"
#include "read/binary/pe_image.hpp"

namespace nvfind {
namespace {

struct ImportLayout {
  PeTable table;
  std::uint64_t size;
  std::uint64_t name_at;
};

constexpr ImportLayout bound_imports{PeTable::imports, 20, 12};
constexpr ImportLayout delayed_imports{PeTable::delayed_imports, 32, 4};

/// Calls `visit` with each imported DLL's name and where its record is.
template <class Visit>
void each_import(ByteReader& reader, const PeImage& image, ImportLayout layout, Visit visit) {
  constexpr std::uint64_t most_dlls = 4096;
  const auto table = image.table(layout.table);
  for (std::uint64_t i = 0; table; ++i) {
    const std::uint64_t record = *table + i * layout.size;
    const std::uint32_t name = reader.u32(record + layout.name_at);
    if (name == 0) return;
    if (i == most_dlls) throw Malformed(cause<Why::too_many_needs>(most_dlls));
    // The loader adds the extension to a name that has none.
    const std::string text = image.string_at(name);
    visit(has(text, '.') ? text : text + ".dll", record);
  }
}

Strings imported_names(ByteReader& reader, const PeImage& image, ImportLayout layout) {
  Strings names;
  each_import(reader, image, layout,
              [&](const std::string& name, std::uint64_t /*record*/) { add_once(names, name); });
  return names;
}

bool has_hybrid_metadata(ByteReader& reader, const PeImage& image) {
  constexpr std::uint64_t pointer_at = 200;
  const auto config = image.table(PeTable::load_config);
  return config && reader.u32(*config) >= pointer_at + 8 && reader.u64(*config + pointer_at) != 0;
}

void read_exports(ByteReader& reader, const PeImage& image, std::vector<Symbol>& exports) {
  const auto table = image.table(PeTable::exports);
  if (!table) return;
  const auto add = [&](std::string name) {
    reader.spend(sizeof(Symbol));
    exports.push_back({std::move(name), {}, {}});
  };
  const std::uint64_t first_ordinal = reader.u32(*table + 16);
  const std::uint64_t functions = reader.u32(*table + 20);
  const std::uint64_t names = reader.u32(*table + 24);
  const std::uint64_t name_table = names > 0 ? image.offset_of(reader.u32(*table + 32)) : 0;
  const std::uint64_t ordinals = names > 0 ? image.offset_of(reader.u32(*table + 36)) : 0;
  const std::uint64_t addresses = functions > 0 ? image.offset_of(reader.u32(*table + 28)) : 0;
  for (std::uint64_t i = 0; i < names; ++i) add(image.string_at(reader.u32(name_table + i * 4)));
  for (std::uint64_t i = 0; i < names; ++i) {
    const std::uint64_t index = reader.u16(ordinals + i * 2);
    const bool is_function = index >= functions || image.is_function(reader.u32(addresses + index * 4));
    exports.at(i).type = is_function ? Symbol::Type::function : Symbol::Type::data;
  }
  for (std::uint64_t i = 0; i < functions; ++i) {
    if (reader.u32(addresses + i * 4) != 0) add(cat("#", first_ordinal + i));
  }
}

/// The value of a resource directory's entry with this number, or else with any.
std::optional<std::uint32_t> resource_entry(ByteReader& reader, std::uint64_t directory,
                                            std::optional<std::uint32_t> id) {
  const std::uint64_t count = std::uint64_t{reader.u16(directory + 12)} + reader.u16(directory + 14);
  for (std::uint64_t entry = directory + 16; entry < directory + 16 + count * 8; entry += 8) {
    if (!id || reader.u32(entry) == *id) return reader.u32(entry + 4) & 0x7FFFFFFFU;
  }
  return std::nullopt;
}

}  // namespace

bool starts_as_pe(const ByteSource& source) { return ByteReader(source).starts_with("MZ"); }

LibraryInfo read_pe(const ByteSource& source) {
  constexpr std::uint16_t is_image = 0x2;
  constexpr std::uint16_t is_dll = 0x2000;
  ByteReader reader(source);
  if (reader.size() == 0) throw Malformed(cause<Why::empty_file>());
  if (!starts_as_pe(source)) throw Malformed(cause<Why::no_header>("PE"));
  const PeImage image(reader);
  LibraryInfo info;
  info.abi = image.abi();
  if ((image.characteristics() & is_dll) == 0) info.why_not_library = cause<Why::is_program>();
  if ((image.characteristics() & is_image) == 0) info.why_not_library = cause<Why::half_linked>();
  info.needed = imported_names(reader, image, bound_imports);
  info.delayed = imported_names(reader, image, delayed_imports);
  if (const auto exports = image.table(PeTable::exports); exports && reader.u32(*exports + 12) != 0)
    info.soname = image.string_at(reader.u32(*exports + 12));
  info.is_hybrid = info.abi == pe_aarch64 && has_hybrid_metadata(reader, image);
  return info;
}

Symbols read_pe_symbols(const ByteSource& source) {
  constexpr std::uint64_t by_ordinal = std::uint64_t{1} << 63U;
  ByteReader reader(source);
  const PeImage image(reader);
  Symbols symbols;
  each_import(reader, image, bound_imports, [&](const std::string& dll, std::uint64_t record) {
    // Old linkers leave out the lookup table; the address table has the same entries until the DLL is loaded.
    const std::uint32_t lookup = reader.u32(record) != 0 ? reader.u32(record) : reader.u32(record + 16);
    for (std::uint64_t at = image.offset_of(lookup); reader.u64(at) != 0; at += 8) {
      const std::uint64_t entry = reader.u64(at);
      reader.spend(sizeof(Symbol) + dll.size());
      symbols.imports.push_back(
          {(entry & by_ordinal) != 0 ? cat("#", entry & 0xFFFFU) : image.string_at(entry + 2), {}, dll});
    }
  });
  read_exports(reader, image, symbols.exports);
  return symbols;
}

std::optional<std::array<unsigned, 4>> read_pe_file_version(const ByteSource& source) {
  constexpr std::uint32_t version_type = 16;
  constexpr std::uint64_t fixed_info_at = 40;  // After the header, and its key "VS_VERSION_INFO".
  constexpr std::uint32_t fixed_info_signature = 0xFEEF04BD;
  ByteReader reader(source);
  const PeImage image(reader);
  const auto top = image.table(PeTable::resources);
  if (!top) return std::nullopt;
  // Three levels of directories: by type, by name and by language.
  auto entry = resource_entry(reader, *top, version_type);
  for (int level = 0; level < 2 && entry; ++level)
    entry = resource_entry(reader, *top + *entry, std::nullopt);
  if (!entry) return std::nullopt;
  const std::uint64_t info = image.offset_of(reader.u32(*top + *entry)) + fixed_info_at;
  if (reader.u32(info) != fixed_info_signature) return std::nullopt;
  return {{reader.u16(info + 10), reader.u16(info + 8), reader.u16(info + 14), reader.u16(info + 12)}};
}

}  // namespace nvfind
