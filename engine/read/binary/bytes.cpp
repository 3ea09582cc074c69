#include "read/binary/bytes.hpp"

#include <algorithm>
#include <cstring>

namespace nvfind {
namespace {

constexpr std::size_t block_size = 4096;
// Tables may overlap or loop, so a file's size does not bound the work that it causes. This does.
constexpr std::uint64_t budget = std::uint64_t{256} << 20U;

}  // namespace

void ByteReader::spend(std::size_t amount) {
  constexpr std::size_t least = 16;
  spent_ += std::max(amount, least);
  if (spent_ > budget) throw Malformed(cause<Why::huge_tables>(budget >> 20U));
}

std::string_view ByteReader::rest_of_block(std::uint64_t offset) {
  if (offset >= size()) throw Malformed(cause<Why::cut_short>());
  const std::uint64_t start = offset - offset % block_size;
  if (last_ == nullptr || last_->first != start) {
    auto [block, is_new] = source_.blocks_.try_emplace(start);
    last_ = &*block;
    if (is_new) spend(block_size);
    if (is_new)
      block->second =
          source_.read(start, static_cast<std::size_t>(std::min<std::uint64_t>(block_size, size() - start)));
  }
  if (offset - start >= last_->second.size()) throw Malformed(cause<Why::cut_short>());
  return std::string_view(last_->second).substr(offset - start);
}

std::string ByteReader::bytes(std::uint64_t offset, std::size_t length) {
  if (!holds(offset, length)) throw Malformed(cause<Why::cut_short>());
  spend(length);
  std::string out;
  while (out.size() < length) out += rest_of_block(offset + out.size()).substr(0, length - out.size());
  return out;
}

std::string ByteReader::c_string(std::uint64_t offset, std::uint64_t end) {
  std::string out;
  while (offset < end && out.size() < end - offset) {
    const std::string_view piece = rest_of_block(offset + out.size()).substr(0, end - offset - out.size());
    const std::string_view text = piece.substr(0, piece.find('\0'));
    spend(text.size());
    out += text;
    if (text.size() < piece.size()) return out;
  }
  throw Malformed(cause<Why::out_of_bounds>("name", "its string table"));
}

std::uint64_t ByteReader::number(std::uint64_t offset, std::size_t width) {
  std::uint64_t value = 0;  // This machine is little-endian too, as all that nvfind builds for are.
  spend(width);
  if (last_ != nullptr && offset >= last_->first && offset - last_->first < block_size &&
      offset - last_->first + sizeof value <= last_->second.size()) {
    std::memcpy(&value, &last_->second[offset - last_->first], sizeof value);
    return width == sizeof value ? value : value & ((std::uint64_t{1} << (8 * width)) - 1);
  }
  if (!holds(offset, width)) throw Malformed(cause<Why::cut_short>());
  const std::string_view raw = rest_of_block(offset);
  std::memcpy(&value, raw.size() < width ? bytes(offset, width).data() : raw.data(), width);
  return value;
}

}  // namespace nvfind
