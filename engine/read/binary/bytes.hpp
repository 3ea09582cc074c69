// Bounds-checked access to the bytes of a file that may be huge, cut short or hostile.
#pragma once

#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/causes.hpp"

namespace nvfind {

class ByteSource {
 public:
  ByteSource() = default;
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  virtual ~ByteSource() = default;

  [[nodiscard]] virtual std::uint64_t size() const = 0;
  /// Fewer bytes than asked for means that the file ends there.
  [[nodiscard]] virtual std::string read(std::uint64_t offset, std::size_t length) const = 0;

  /// What the loader has added to the addresses in these bytes, if they are those of a loaded file.
  [[nodiscard]] virtual std::uint64_t bias() const { return 0; }

 private:
  friend class ByteReader;
  mutable std::map<std::uint64_t, std::string> blocks_;  // Here, so that all its readers share them.
};

struct Extent {
  std::uint64_t offset = 0;
  std::uint64_t size = 0;
};

class MemorySource final : public ByteSource {
 public:
  explicit MemorySource(std::string_view bytes) : bytes_(bytes) {}
  [[nodiscard]] std::uint64_t size() const override { return bytes_.size(); }
  [[nodiscard]] std::string read(std::uint64_t offset, std::size_t length) const override {
    return offset < bytes_.size() ? std::string(bytes_.substr(offset, length)) : std::string();
  }

 private:
  std::string_view bytes_;
};

/// `what()` completes the sentence "the file ...".
class Malformed : public Error {
 public:
  explicit Malformed(const Cause& why) : Error(to_string(why), why) {}
};

/// Fetches only the blocks that are touched, each once. Every member throws `Malformed` when out of bounds.
class ByteReader {
 public:
  explicit ByteReader(const ByteSource& source) : source_(source), size_(source.size()) {}

  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] std::uint64_t bias() const { return source_.bias(); }
  [[nodiscard]] bool holds(std::uint64_t offset, std::uint64_t length) const {
    return offset <= size() && length <= size() - offset;
  }

  bool starts_with(std::string_view magic) {
    return holds(0, magic.size()) && bytes(0, magic.size()) == magic;
  }
  std::string bytes(std::uint64_t offset, std::size_t length);
  /// The text up to a NUL, which must come before `end`.
  std::string c_string(std::uint64_t offset, std::uint64_t end);

  // All supported targets are little-endian.
  std::uint8_t u8(std::uint64_t offset) { return static_cast<std::uint8_t>(number(offset, 1)); }
  std::uint16_t u16(std::uint64_t offset) { return static_cast<std::uint16_t>(number(offset, 2)); }
  std::uint32_t u32(std::uint64_t offset) { return static_cast<std::uint32_t>(number(offset, 4)); }
  std::uint64_t u64(std::uint64_t offset) { return number(offset, 8); }

  /// Counts memory or work against a fixed budget for the file.
  void spend(std::size_t amount);

 private:
  std::uint64_t number(std::uint64_t offset, std::size_t width);
  std::string_view rest_of_block(std::uint64_t offset);

  const ByteSource& source_;
  std::uint64_t size_;
  const std::pair<const std::uint64_t, std::string>* last_ = nullptr;
  std::uint64_t spent_ = 0;
};

}  // namespace nvfind
