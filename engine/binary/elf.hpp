// Reads what a dynamic loader reads of a 64-bit little-endian ELF file. Section headers are never used.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "binary/bytes.hpp"

namespace nvfind {

struct ElfMachine {
  std::uint16_t id = 0;
  bool is_64_bit = true;
  bool little_endian = true;

  [[nodiscard]] std::string name() const;
  bool operator==(const ElfMachine&) const = default;
};

constexpr ElfMachine elf_x86_64{62};
constexpr ElfMachine elf_aarch64{183};

struct VersionNeed {
  std::string file;
  std::string version;
  bool weak = false;
};

struct ElfInfo {
  ElfMachine machine;
  std::string why_not_library;  ///< Empty if dlopen would take a file of this type.
  std::string soname;
  std::vector<std::string> needed;
  std::optional<std::string> rpath;  ///< Dropped, as by the loader, if there is a `runpath`.
  std::optional<std::string> runpath;
  bool no_default_dirs = false;
  std::vector<VersionNeed> version_needs;
  std::vector<std::string> versions;  ///< Those that it defines, its own base name included.
};

struct ElfSymbol {
  std::string name;
  std::string version;  ///< Empty if unversioned.
  std::string file;     ///< For a versioned import, the library that is to define the version.
  bool weak = false;
};

struct ElfSymbols {
  std::vector<ElfSymbol> imports;
  std::vector<ElfSymbol> exports;
};

/// Nothing if no ELF header starts at `offset`.
std::optional<ElfMachine> read_elf_machine(ByteReader& reader, std::uint64_t offset = 0);

/// Of a 32-bit or big-endian file only `machine` is read. Throws `Malformed`, also if a segment does not lie
/// inside the file: mapping such a library kills the process with SIGBUS.
ElfInfo read_elf(const ByteSource& source);

/// The dynamic symbols. Throws `Malformed`.
ElfSymbols read_elf_symbols(const ByteSource& source);

}  // namespace nvfind
