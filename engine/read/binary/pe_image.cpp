#include "read/binary/pe_image.hpp"

#include "base/text.hpp"

namespace nvfind {

PeImage::PeImage(ByteReader& reader) : reader_(reader) {
  constexpr std::uint32_t signature = 0x4550;
  constexpr std::uint16_t magic_32 = 0x10B;
  constexpr std::uint16_t magic_64 = 0x20B;
  constexpr std::uint64_t fixed_part = 112;  // Of the optional header, before the data directories.
  constexpr std::uint64_t section_size = 40;
  constexpr std::uint64_t most_sections = 96;  // The PE specification's limit.

  const std::uint64_t header = reader.u32(0x3C);
  if (reader.u32(header) != signature) throw Malformed(cause<Why::no_header>("PE"));
  const std::uint64_t optional = header + 24;
  const std::uint64_t optional_size = reader.u16(header + 20);
  const std::uint64_t count = reader.u16(header + 6);
  const std::uint16_t kind = reader.u16(optional);
  if ((kind != magic_32 && kind != magic_64) || (kind == magic_64 && optional_size < fixed_part) ||
      count > most_sections)
    throw Malformed(cause<Why::malformed>("PE header"));
  machine_ = {reader.u16(header + 4), kind == magic_64, true, true};
  characteristics_ = reader.u16(header + 22);
  if (machine_.is_64_bit) {
    directories_ = optional + fixed_part;
    directory_count_ =
        std::min<std::uint64_t>(reader.u32(directories_ - 4), (optional_size - fixed_part) / 8);
  }

  constexpr std::uint32_t may_execute = 0x20000000;
  const std::uint64_t headers_size = reader.u32(optional + 60);
  std::uint64_t end = headers_size;
  for (std::uint64_t i = 0; i < count; ++i) {
    const std::uint64_t at = optional + optional_size + i * section_size;
    const Section section{reader.u32(at + 12), reader.u32(at + 16), reader.u32(at + 20),
                          (reader.u32(at + 36) & may_execute) != 0};
    if (section.size == 0 || section.offset == 0) continue;
    end = std::max(end, section.offset + section.size);
    sections_.push_back(section);
    const std::string name = reader.bytes(at, 8);
    by_name_.try_emplace(name.substr(0, name.find('\0')), Extent{section.offset, section.size});
  }
  sections_.push_back({0, headers_size, 0});
  if (end > reader.size()) throw Malformed(cause<Why::segments_cut_short>(reader.size(), end));
}

std::optional<std::uint64_t> PeImage::table(PeTable which) const {
  const auto index = static_cast<std::uint64_t>(which);
  const std::uint32_t address = index < directory_count_ ? reader_.u32(directories_ + index * 8) : 0;
  return address == 0 ? std::nullopt : std::optional(offset_of(address));
}

std::uint64_t PeImage::offset_of(std::uint64_t address) const {
  for (const Section& section : sections_) {
    if (address >= section.address && address - section.address < section.size)
      return section.offset + (address - section.address);
  }
  throw Malformed(cause<Why::out_of_bounds>("table", "its sections"));
}

bool PeImage::is_function(std::uint64_t address) const {
  const auto holds_it = [&](const Section& section) {
    return section.is_code && address - section.address < section.size;
  };
  return std::ranges::any_of(sections_, holds_it) ||
         address - reader_.u32(directories_) < reader_.u32(directories_ + 4);
}

std::string PeImage::string_at(std::uint64_t address) const {
  return reader_.c_string(offset_of(address), reader_.size());
}

std::optional<Extent> PeImage::section(std::string_view name) const {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace nvfind
