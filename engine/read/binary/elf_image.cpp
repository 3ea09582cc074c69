#include "read/binary/elf_image.hpp"

#include "base/text.hpp"

namespace nvfind {
namespace {

constexpr std::uint32_t interpreter_segment = 3;
constexpr std::uint32_t load_segment = 1;
constexpr std::uint32_t dynamic_segment = 2;
constexpr std::uint32_t stack_segment = 0x6474e551;
constexpr std::uint64_t program_header_size = 56;
constexpr std::uint64_t dynamic_entry_size = 16;
constexpr std::size_t most_needed = 4096;

/// Calls `visit` with each record of a list whose records hold the distance to the next at `next_at`.
template <class Visit>
void walk(ByteReader& reader, std::uint64_t record, std::uint64_t next_at, Visit visit) {
  while (true) {
    visit(record);
    const std::uint32_t step = reader.u32(record + next_at);
    if (step == 0) return;
    record += step;
  }
}

}  // namespace

ElfImage::ElfImage(ByteReader& reader) : reader_(reader) {
  const std::uint64_t headers = reader.u64(32);
  const std::uint64_t count = reader.u16(56);
  if (count > 0 && reader.u16(54) != program_header_size)
    throw Malformed(cause<Why::malformed>("table of program headers"));
  if (!reader.holds(headers, count * program_header_size)) throw Malformed(cause<Why::cut_short>());

  std::optional<Segment> dynamic;
  std::uint64_t end = 0;
  for (std::uint64_t i = 0; i < count; ++i) {
    const std::uint64_t header = headers + i * program_header_size;
    const std::uint32_t type = reader.u32(header);
    const Segment segment{reader.u64(header + 8), reader.u64(header + 16), reader.u64(header + 32)};
    if (type == dynamic_segment && segment.size > 0) dynamic = segment;
    if (type == interpreter_segment && segment.size > 1) interpreter_ = segment;
    if (type == stack_segment) executable_stack_ = (reader.u32(header + 4) & 1U) != 0;
    if (type != load_segment) continue;
    if (segment.offset + segment.size < segment.offset)
      throw Malformed(cause<Why::malformed>("table of program headers"));
    if (segment.size > 0) end = std::max(end, segment.offset + segment.size);
    loads_.push_back(segment);
  }
  if (end > reader.size()) throw Malformed(cause<Why::segments_cut_short>(reader.size(), end));
  if (dynamic) read_dynamic(*dynamic);
}

std::string ElfImage::interpreter() const {
  return interpreter_ ? reader_.c_string(interpreter_->offset, interpreter_->offset + interpreter_->size)
                      : "";
}

void ElfImage::read_dynamic(const Segment& dynamic) {
  const std::uint64_t start = offset_of(dynamic.address);
  for (std::uint64_t i = 0; i < dynamic.size / dynamic_entry_size; ++i) {
    const std::uint64_t entry = start + i * dynamic_entry_size;
    const auto tag = static_cast<DynamicTag>(reader_.u64(entry));
    if (tag == DynamicTag::end) break;
    tags_[tag] = reader_.u64(entry + 8);
    if (tag == DynamicTag::needed) needed_.push_back(tags_[tag]);
    if (needed_.size() > most_needed) throw Malformed(cause<Why::too_many_needs>(most_needed));
  }
  strings_ = table(DynamicTag::strings).value_or(0);
  strings_size_ = value(DynamicTag::strings_size).value_or(0);
  if (!reader_.holds(strings_, strings_size_))
    throw Malformed(cause<Why::out_of_bounds>("string table", "the file"));
}

std::uint64_t ElfImage::offset_of(std::uint64_t address) const {
  if (address >= reader_.bias()) address -= reader_.bias();
  for (const Segment& load : loads_) {
    if (address >= load.address && address - load.address < load.size)
      return load.offset + (address - load.address);
  }
  throw Malformed(cause<Why::out_of_bounds>("table", "its segments"));
}

std::optional<std::uint64_t> ElfImage::value(DynamicTag tag) const {
  const auto found = tags_.find(tag);
  return found == tags_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::uint64_t> ElfImage::table(DynamicTag tag) const {
  const auto address = value(tag);
  return address ? std::optional(offset_of(*address)) : std::nullopt;
}

std::optional<std::string> ElfImage::text(DynamicTag tag) const {
  const auto index = value(tag);
  return index ? std::optional(string_at(*index)) : std::nullopt;
}

std::string ElfImage::string_at(std::uint64_t index) const {
  return reader_.c_string(strings_ + std::min(index, strings_size_), strings_ + strings_size_);
}

std::vector<std::string> ElfImage::needed() const {
  std::vector<std::string> names;
  names.reserve(needed_.size());
  for (const std::uint64_t index : needed_) names.push_back(string_at(index));
  return names;
}

VersionTables ElfImage::version_tables() const {
  constexpr std::uint16_t weak_flag = 2;
  constexpr std::uint16_t index_mask = 0x7fff;
  VersionTables tables;
  if (const auto first = table(DynamicTag::version_needs)) {
    walk(reader_, *first, 12, [&](std::uint64_t library) {
      walk(reader_, library + reader_.u32(library + 8), 12, [&](std::uint64_t need) {
        tables.needs[reader_.u16(need + 6) & index_mask] = {string_at(reader_.u32(library + 4)),
                                                            string_at(reader_.u32(need + 8)),
                                                            (reader_.u16(need + 4) & weak_flag) != 0};
      });
    });
  }
  if (const auto first = table(DynamicTag::version_definitions)) {
    walk(reader_, *first, 16, [&](std::uint64_t definition) {
      const std::uint64_t name = definition + reader_.u32(definition + 12);
      tables.definitions[reader_.u16(definition + 4) & index_mask] = string_at(reader_.u32(name));
    });
  }
  return tables;
}

}  // namespace nvfind
