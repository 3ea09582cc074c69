// A PE file's sections and data directories: what the readers of its tables start from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "read/binary/abi.hpp"
#include "read/binary/bytes.hpp"

namespace nvfind {

enum class PeTable { exports = 0, imports = 1, resources = 2, load_config = 10, delayed_imports = 13 };

class PeImage {
 public:
  explicit PeImage(ByteReader& reader);

  [[nodiscard]] Abi abi() const { return machine_; }
  [[nodiscard]] std::uint16_t characteristics() const { return characteristics_; }

  /// Where in the file a table starts; nothing if there is none, or the file is 32-bit.
  [[nodiscard]] std::optional<std::uint64_t> table(PeTable which) const;
  /// Where in the file an address lies. Addresses are relative to the image's base.
  [[nodiscard]] std::uint64_t offset_of(std::uint64_t address) const;
  [[nodiscard]] std::string string_at(std::uint64_t address) const;

  /// Whether it lies in code, or in the table of exports, where it names a function of another DLL.
  [[nodiscard]] bool is_function(std::uint64_t address) const;

  [[nodiscard]] std::optional<Extent> section(std::string_view name) const;

 private:
  struct Section {
    std::uint64_t address;
    std::uint64_t size;
    std::uint64_t offset;
    bool is_code = false;
  };

  ByteReader& reader_;
  Abi machine_;
  std::uint16_t characteristics_ = 0;
  std::uint64_t directories_ = 0;
  std::uint64_t directory_count_ = 0;
  std::vector<Section> sections_;
  std::map<std::string, Extent, std::less<>> by_name_;
};

}  // namespace nvfind
