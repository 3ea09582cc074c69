#include "read/binary/loader_cache.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <utility>

#include "base/text.hpp"

namespace nvfind {
namespace {

constexpr std::string_view old_magic = "ld.so-1.7.0";
constexpr std::string_view new_magic = "glibc-ld.so.cache1.1";
constexpr std::size_t old_header_size = 16;
constexpr std::size_t old_entry_size = 12;
constexpr std::size_t new_header_size = 48;
constexpr std::size_t new_entry_size = 24;

}  // namespace

LoaderCache::LoaderCache(std::string bytes) : bytes_(std::move(bytes)) {
  if (open_new_format(0) || !bytes_.starts_with(old_magic) || bytes_.size() < old_header_size) return;
  const std::size_t count = u32(12);
  if (count > (bytes_.size() - old_header_size) / old_entry_size) return;
  const std::size_t end = old_header_size + count * old_entry_size;
  if (open_new_format((end + 7) / 8 * 8)) return;
  entries_ = old_header_size;
  entry_size_ = old_entry_size;
  count_ = count;
  strings_ = end;
}

/// True if the new format's header is there, even if the cache then proves unusable.
bool LoaderCache::open_new_format(std::size_t header) {
  constexpr std::uint32_t little_endian = 2;
  if (bytes_.size() < header + new_header_size || bytes_.compare(header, new_magic.size(), new_magic) != 0) {
    return false;
  }
  const std::uint32_t byte_order = u32(header + 28) & 3U;
  const std::size_t count = u32(header + 20);
  entries_ = header + new_header_size;
  entry_size_ = new_entry_size;
  strings_ = header;
  if ((byte_order == 0 || byte_order == little_endian) &&
      count <= (bytes_.size() - entries_) / new_entry_size) {
    count_ = count;
    read_hwcaps_names(u32(header + 32));
  }
  return true;
}

void LoaderCache::read_hwcaps_names(std::size_t extension) {
  constexpr std::uint32_t extension_magic = 0xEAA42174;
  constexpr std::uint32_t hwcaps_tag = 1;
  constexpr std::size_t record_size = 16;
  if (extension == 0 || u32(extension) != extension_magic) return;
  const std::size_t count = std::min<std::size_t>(u32(extension + 4), bytes_.size() / record_size);
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t record = extension + 8 + i * record_size;
    if (u32(record) != hwcaps_tag) continue;
    hwcaps_names_ = u32(record + 8);
    hwcaps_count_ = u32(record + 12) / 4;
  }
}

/// Zero outside the file.
std::uint32_t LoaderCache::u32(std::size_t offset) const {
  if (offset > bytes_.size() || bytes_.size() - offset < 4) return 0;
  std::uint32_t value = 0;  // This machine is little-endian, as all that nvfind builds for are.
  std::memcpy(&value, &bytes_[offset], sizeof value);
  return value;
}

std::string_view LoaderCache::string_at(std::uint32_t index) const {
  constexpr std::size_t longest_path = 4096;
  if (strings_ + index >= bytes_.size()) return {};
  const std::string_view rest = std::string_view(bytes_).substr(strings_ + index, longest_path);
  const auto end = rest.find('\0');
  return end == std::string_view::npos ? std::string_view() : rest.substr(0, end);
}

/// Lower is better; nothing if the entry is for another processor level, or a legacy one.
std::optional<std::size_t> LoaderCache::rank(std::size_t entry,
                                             const std::vector<std::string>& hwcaps) const {
  constexpr std::uint32_t named_folder = 1U << 30U;
  constexpr std::uint32_t isa_level = 0x3FF;
  if (entry_size_ == old_entry_size) return hwcaps.size();
  const std::uint32_t low = u32(entry + 16);
  const std::uint32_t high = u32(entry + 20);
  if (low == 0 && high == 0) return hwcaps.size();
  if ((high & ~isa_level) != named_folder || low >= hwcaps_count_) return std::nullopt;
  const auto folder = std::ranges::find(hwcaps, string_at(u32(hwcaps_names_ + std::size_t{low} * 4)));
  if (folder == hwcaps.end()) return std::nullopt;
  return static_cast<std::size_t>(folder - hwcaps.begin());
}

/// Those that may have this name, in their order.
std::vector<std::size_t> LoaderCache::entries_for(std::string_view name) const {
  constexpr unsigned worth_an_index = 16;
  const auto entry_at = [&](std::size_t i) { return entries_ + (i * entry_size_); };
  std::vector<std::size_t> found;
  if (++lookups_ < worth_an_index) {
    for (std::size_t i = 0; i < count_; ++i) {
      // Most names differ in their length.
      const std::size_t end = strings_ + u32(entry_at(i) + 4) + name.size();
      if (end < bytes_.size() && bytes_[end] == '\0') found.push_back(entry_at(i));
    }
    return found;
  }
  if (lookups_ == worth_an_index) {
    for (std::size_t i = 0; i < count_; ++i)
      by_hash_.emplace_back(folded_hash(string_at(u32(entry_at(i) + 4))), entry_at(i));
    std::ranges::sort(by_hash_);
  }
  for (const auto& each :
       std::ranges::equal_range(by_hash_, folded_hash(name), {}, &decltype(by_hash_)::value_type::first))
    found.push_back(each.second);
  return found;
}

std::vector<std::string> LoaderCache::lookup(std::string_view name, std::uint32_t abi_flags,
                                             const std::vector<std::string>& hwcaps) const {
  std::multimap<std::size_t, std::string_view> ranked;
  for (const std::size_t entry : entries_for(name)) {
    if (u32(entry) != abi_flags || string_at(u32(entry + 4)) != name) continue;
    const std::string_view path = string_at(u32(entry + 8));
    if (const auto order = rank(entry, hwcaps); order && path.starts_with('/')) ranked.emplace(*order, path);
  }
  std::vector<std::string> paths;
  paths.reserve(ranked.size());
  for (const auto& [order, path] : ranked) paths.emplace_back(path);
  return paths;
}

}  // namespace nvfind
