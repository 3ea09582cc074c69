#include "read/search/binaries.hpp"

#include "base/path.hpp"
#include "read/binary/archive.hpp"
#include "read/binary/bitcode.hpp"
#include "read/binary/download.hpp"
#include "read/binary/elf.hpp"
#include "read/binary/pe.hpp"
#include "read/binary/stub.hpp"
#include "read/system/input_file.hpp"

namespace nvfind {
namespace {

Abi built_for(Platform platform) {
  if (platform.is_windows()) return platform.arch == Arch::aarch64 ? pe_aarch64 : pe_x86_64;
  return platform.arch == Arch::aarch64 ? elf_aarch64 : elf_x86_64;
}

/// Nothing for a script.
std::optional<Abi> read_program_abi(const ByteSource& file) {
  if (starts_as_pe(file)) return read_pe(file).abi;
  if (starts_as_elf(file)) return read_elf(file).abi;
  refuse_failed_download(file);
  return std::nullopt;
}

SymbolTable read_symbols(const ByteSource& file, Platform platform, Exports exports = Exports::read) {
  Symbols all;
  try {
    all = platform.is_windows() ? read_pe_symbols(file) : read_elf_symbols(file, exports);
  } catch (const Malformed&) {
    return {};
  }
  SymbolTable table;
  for (Symbol& symbol : all.imports) {
    if (symbol.weak) continue;
    symbol.file.empty() ? table.loose_imports.push_back(std::move(symbol.name))
                        : table.imports.push_back(std::move(symbol));
  }
  table.exports.reserve(all.exports.size());
  for (Symbol& symbol : all.exports) table.exports.emplace(std::move(symbol.name), std::move(symbol.version));
  return table;
}

/// Runs `check` on the open file, and turns what can go wrong in reading into a refusal.
template <class Check>
Cause with_file(const std::string& path, Check check) {
  const InputFile file(path);
  if (file.problem()) return file.problem();
  if (file.size() == 0) return cause<Why::empty_file>();
  try {
    return check(file);
  } catch (const Malformed& fault) {
    return fault.cause();
  }
}

}  // namespace

std::string loaded_name(const LibraryInfo& info, const std::string& path) {
  return info.abi.is_windows ? name_of(path) : info.soname;
}

std::optional<Platform> platform_of(Abi abi) {
  for (const Platform platform : Platform::all()) {
    if (built_for(platform) == abi) return platform;
  }
  return std::nullopt;
}

bool SymbolTable::defines(const Symbol& import) const {
  const auto [first, last] = exports.equal_range(import.name);
  return std::any_of(first, last, [&](const auto& found) {
    return import.version.empty() || found.second.empty() || found.second == import.version;
  });
}

Cause Binaries::check_type(const std::string& path) {
  const FileInfo& info = target_.files.info(path);
  if (info.type == FileType::regular || info.problem) return info.problem;
  return info.type == FileType::missing ? cause<Why::absent>() : cause<Why::not_regular>();
}

Cause Binaries::check_abi(Abi abi) const {
  const Platform platform = target_.platform;
  if (abi == built_for(platform)) return {};
  if (abi.is_windows != platform.is_windows()) return cause<Why::other_system>(platform.os_name());
  return cause<Why::other_architecture>(abi.name(), platform.arch_name());
}

/// A cross-compiler runs on this machine, whatever the target is, and every Windows runs x86 programs.
bool Binaries::can_run(Abi abi) const {
  const bool emulated = target_.platform.is_windows() && (abi == pe_x86 || abi == pe_x86_64);
  return emulated || abi == built_for(Platform::host()) || abi == built_for(machine_of(target_.platform));
}

const Binary* Binaries::from_memory(const std::string& path) {
  for (const process::Module& module : target_.modules) {
    if (!module.image || module.path != path) continue;
    if (const auto known = images_.find(path); known != images_.end()) return &known->second;
    try {
      const LibraryInfo info = read_elf(*module.image);
      return &(images_[path] = {info, info.why_not_library});
    } catch (const Malformed&) {
      break;
    }
  }
  return nullptr;
}

const Binary& Binaries::library(const std::string& path, const NeedFilter& is_compared) {
  if (const Binary* loaded = from_memory(path)) return *loaded;
  auto [found, is_new] = libraries_.try_emplace(target_.files.real(path));
  Binary& binary = found->second;
  if (!is_new) return binary;
  binary.refusal = check_type(path);
  if (binary.refusal) return binary;
  binary.refusal = with_file(found->first, [&](const InputFile& file) -> Cause {
    binary.info = target_.platform.is_windows() ? read_pe(file) : read_elf(file);
    // Only Windows on Arm has such files in System32, and it alone can load them as x86-64.
    const bool serves_both = binary.info.is_hybrid && lower(name_of(parent_of(path))) == "system32";
    if (Cause foreign = serves_both ? Cause() : check_abi(binary.info.abi)) return foreign;
    if (binary.info.why_not_library) return binary.info.why_not_library;
    if (!target_.platform.is_windows() && file.size() <= largest_stub &&
        binary.info.needed.size() <= most_stub_needs)
      binary.bytes = file.read(0, file.size());
    if (is_compared) read_compared(file, binary.info, path, is_compared);
    return {};
  });
  return binary;
}

/// A library's imports are compared with the exports of its dependencies, which are mostly read after it.
void Binaries::read_compared(const ByteSource& file, const LibraryInfo& info, const std::string& path,
                             const NeedFilter& is_compared) {
  const std::string real = target_.files.real(path);
  if (has_library(compared_needs_, loaded_name(info, path)) && !symbols_.contains(real))
    symbols_.emplace(real, read_symbols(file, target_.platform));
  Strings needs = info.needed;
  std::erase_if(needs, [&](const std::string& need) { return !is_compared(need); });
  if (needs.empty()) return;
  for (const auto& need : needs) add_once(compared_needs_, need);
  if (!symbols_.contains(real))
    imports_.emplace(real, read_symbols(file, target_.platform, Exports::skipped));
}

const SymbolTable& Binaries::imports_of(const std::string& path) {
  const auto known = imports_.find(target_.files.real(path));
  return known != imports_.end() ? known->second : symbols(path);
}

const SymbolTable& Binaries::symbols(const std::string& path) {
  auto [found, is_new] = symbols_.try_emplace(target_.files.real(path));
  if (is_new) found->second = read_symbols(InputFile(found->first), target_.platform);
  return found->second;
}

std::optional<std::array<unsigned, 4>> Binaries::file_version(const std::string& path) {
  std::optional<std::array<unsigned, 4>> numbers;
  with_file(target_.files.real(path), [&](const InputFile& file) -> Cause {
    numbers = read_pe_file_version(file);
    return {};
  });
  return numbers;
}

const FoundStrings& Binaries::strings(const std::string& path, const Strings& texts) {
  const auto [known, is_new] = strings_.try_emplace(target_.files.real(path));
  FoundStrings& found = known->second;
  if (!is_new) return found;
  with_file(known->first, [&](const InputFile& file) -> Cause {
    found = read_constant_strings(file, target_.platform.is_windows(), texts);
    return {};
  });
  return found;
}

const GpuCode& Binaries::gpu_code(const std::string& path, const EmptySizes& empty_below) {
  const std::string real = target_.files.real(path);
  if (!gpu_codes_.contains(real)) some_gpu_code(path, empty_below, {});
  return gpu_codes_.at(real);
}

GpuCode Binaries::some_gpu_code(const std::string& path, const EmptySizes& empty_below,
                                const EnoughCode& is_enough) {
  const std::string real = target_.files.real(path);
  if (const auto known = gpu_codes_.find(real); known != gpu_codes_.end()) return known->second;
  GpuCode code;
  with_file(real, [&](const InputFile& file) -> Cause {
    code = read_gpu_code(file, empty_below, is_enough);
    return {};
  });
  if (!is_enough || !is_enough(code)) gpu_codes_.emplace(real, code);
  return code;
}

std::string Binaries::section(const std::string& path, const std::string& name) {
  constexpr std::uint64_t longest = 4096;
  std::string bytes;
  with_file(target_.files.real(path), [&](const InputFile& file) -> Cause {
    if (const auto extent = starts_as_elf(file) ? read_elf_section(file, name) : std::nullopt)
      bytes = file.read(extent->offset, std::min(extent->size, longest));
    return {};
  });
  return bytes;
}

bool is_stub_inside(const Binary& binary, const SearchRules& rules, bool is_driver) {
  const std::string& bytes = binary.bytes;
  if (bytes.empty()) return false;
  const auto is_in_it = [&](const std::string& text) { return bytes.find(text) != std::string::npos; };
  try {
    return std::ranges::any_of(rules.stub_texts, is_in_it) ||
           (is_driver && only_returns(MemorySource(bytes), rules.driver_stub_function,
                                      static_cast<std::uint16_t>(rules.driver_stub_result)));
  } catch (const Malformed&) {
    return false;
  }
}

const LoaderCache& Binaries::loader_cache(const std::string& path) {
  constexpr std::size_t largest_cache = std::size_t{64} << 20U;
  if (const auto known = caches_.find(path); known != caches_.end()) return known->second;
  Files& files = target_.files;
  return caches_.try_emplace(path, files.read(files.enter(path), largest_cache).value_or("")).first->second;
}

bool Binaries::is_program(const std::string& path) {
  return target_.platform.is_windows() ? target_.files.is_file(path) : target_.files.info(path).executable;
}

Cause Binaries::check_other(const std::string& path, Kind kind) {
  if (Cause refusal = check_type(path)) return refusal;
  if (kind == Kind::program && !is_program(path)) return cause<Why::not_executable>();
  Cause refusal = with_file(target_.files.real(path), [&](const InputFile& file) -> Cause {
    std::optional<Abi> abi;
    if (kind == Kind::bitcode) check_bitcode(file);
    if (kind == Kind::static_library) abi = read_archive_abi(file);
    if (kind == Kind::program) abi = read_program_abi(file);
    if (kind == Kind::program && !abi &&
        file.read(0, 2 * stand_in_mark.size()).find(stand_in_mark) != std::string::npos)
      return cause<Why::is_stand_in>();
    return !abi || (kind == Kind::program && can_run(*abi)) ? Cause() : check_abi(*abi);
  });
  // A program may be executable and not readable.
  return kind == Kind::program && flaw_of(refusal) == Flaw::unreadable ? Cause() : refusal;
}

}  // namespace nvfind
