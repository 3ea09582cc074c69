// An ELF file's segments and dynamic section: what both the header and the symbol readers start from.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "read/binary/elf.hpp"

namespace nvfind {

enum class DynamicTag : std::uint64_t {
  end = 0,
  needed = 1,
  hash = 4,
  strings = 5,
  symbols = 6,
  strings_size = 10,
  soname = 14,
  rpath = 15,
  runpath = 29,
  gnu_hash = 0x6ffffef5,
  symbol_versions = 0x6ffffff0,
  flags_1 = 0x6ffffffb,
  version_definitions = 0x6ffffffc,
  version_needs = 0x6ffffffe,
};

/// Keyed by the index that symbols refer to them by.
struct VersionTables {
  std::map<std::uint16_t, VersionNeed> needs;
  std::map<std::uint16_t, std::string> definitions;
};

class ElfImage {
 public:
  explicit ElfImage(ByteReader& reader);

  [[nodiscard]] bool is_dynamic() const { return !tags_.empty(); }
  [[nodiscard]] std::optional<std::uint64_t> value(DynamicTag tag) const;
  /// Where in the file the table that a tag points to starts.
  [[nodiscard]] std::optional<std::uint64_t> table(DynamicTag tag) const;
  [[nodiscard]] std::optional<std::string> text(DynamicTag tag) const;
  [[nodiscard]] std::string string_at(std::uint64_t index) const;
  [[nodiscard]] std::vector<std::string> needed() const;
  [[nodiscard]] VersionTables version_tables() const;
  [[nodiscard]] std::string interpreter() const;
  [[nodiscard]] std::uint64_t offset_of(std::uint64_t address) const;
  /// Nothing if the file does not say.
  [[nodiscard]] std::optional<bool> executable_stack() const { return executable_stack_; }

 private:
  struct Segment {
    std::uint64_t offset;
    std::uint64_t address;
    std::uint64_t size;
  };

  void read_dynamic(const Segment& dynamic);

  ByteReader& reader_;
  std::vector<Segment> loads_;
  std::optional<Segment> interpreter_;
  std::optional<bool> executable_stack_;
  std::map<DynamicTag, std::uint64_t> tags_;
  std::vector<std::uint64_t> needed_;
  std::uint64_t strings_ = 0;
  std::uint64_t strings_size_ = 0;
};

}  // namespace nvfind
