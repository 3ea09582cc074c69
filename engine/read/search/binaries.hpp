// The facts of the binary files that a call meets, each read once.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <string>
#include <unordered_map>

#include <nvfind/record.hpp>

#include "base/path.hpp"
#include "read/binary/gpu_code.hpp"
#include "read/binary/library.hpp"
#include "read/binary/loader_cache.hpp"
#include "read/binary/strings.hpp"
#include "read/catalog/types.hpp"
#include "read/system/target.hpp"

namespace nvfind {

/// The second line of the script that a toolkit's tree has in place of a compiler.
constexpr std::string_view stand_in_mark = "# nvfind's stand-in";

/// Where such a tree has a script that starts a program, it keeps the link to that program.
inline std::string link_behind_script(const std::string& path) {
  return join_path(parent_view(path), cat(".", name_view(path), ".link"));
}

struct Binary {
  LibraryInfo info;
  Cause refusal;        ///< Set unless it is a sound library for the target.
  std::string bytes{};  ///< All of them, if it is small and plain enough to be a link-time stub.
};

/// By its contents, wherever it lies.
bool is_stub_inside(const Binary& binary, const SearchRules& rules, bool is_driver);

/// The bare name that a library answers to once it is loaded from `path`.
std::string loaded_name(const LibraryInfo& info, const std::string& path);

/// Nothing for a machine that nvfind has no target for.
std::optional<Platform> platform_of(Abi abi);

struct SymbolTable {
  std::vector<Symbol> imports;  ///< Those that name their library, and are not weak.
  Strings loose_imports{};      ///< Those that any library may define, and are not weak.
  std::unordered_multimap<std::string, std::string> exports;  ///< Name to version.

  /// As for the loader, versions count only if the import and the definition both have one.
  [[nodiscard]] bool defines(const Symbol& import) const;
};

class Binaries {
 public:
  explicit Binaries(Target& target) : target_(target) {}

  using NeedFilter = std::function<bool(const std::string& needed_name)>;

  /// With a filter, symbols that will be compared are read too, which saves opening the file again.
  const Binary& library(const std::string& path, const NeedFilter& is_compared = {});
  /// Empty if the table is malformed.
  const SymbolTable& symbols(const std::string& path);
  /// The same, but the exports may be missing.
  const SymbolTable& imports_of(const std::string& path);
  /// The numbers in a DLL's version resource.
  std::optional<std::array<unsigned, 4>> file_version(const std::string& path);
  /// Empty if the file is malformed. A file is read once, so `texts` must always be the same.
  const FoundStrings& strings(const std::string& path, const Strings& texts);
  /// Likewise for `empty_below`.
  const GpuCode& gpu_code(const std::string& path, const EmptySizes& empty_below);
  /// The same, but it may stop once it has enough.
  GpuCode some_gpu_code(const std::string& path, const EmptySizes& empty_below, const EnoughCode& is_enough);
  /// The start of an ELF file's section; empty if it has none.
  std::string section(const std::string& path, const std::string& name);

  /// Of the target's path; empty if there is none.
  const LoaderCache& loader_cache(const std::string& path);
  /// Windows has no permission to execute.
  bool is_program(const std::string& path);
  /// The checks for the kinds that are not libraries.
  Cause check_other(const std::string& path, Kind kind);

 private:
  void read_compared(const ByteSource& file, const LibraryInfo& info, const std::string& path,
                     const NeedFilter& is_compared);
  Cause check_type(const std::string& path);
  const Binary* from_memory(const std::string& path);
  [[nodiscard]] Cause check_abi(Abi abi) const;
  [[nodiscard]] bool can_run(Abi abi) const;

  Target& target_;
  std::unordered_map<std::string, Binary> libraries_;  ///< By real path.
  std::unordered_map<std::string, Binary> images_;     ///< Read from memory; by the loader's path.
  std::map<std::string, SymbolTable> symbols_;
  std::map<std::string, SymbolTable> imports_;
  std::map<std::string, FoundStrings> strings_;
  std::map<std::string, GpuCode> gpu_codes_;
  Strings compared_needs_;
  std::map<std::string, LoaderCache> caches_;
};

}  // namespace nvfind
