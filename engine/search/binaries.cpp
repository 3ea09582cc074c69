#include "search/binaries.hpp"

#include "binary/archive.hpp"
#include "binary/bitcode.hpp"
#include "system/input_file.hpp"

namespace nvfind {
namespace {

ElfMachine machine_of(Platform platform) { return platform.arch == Arch::aarch64 ? elf_aarch64 : elf_x86_64; }

/// Runs `check` on the open file, and turns what can go wrong in reading into a refusal.
template <class Check>
Refusal with_file(const std::string& path, Check check) {
  const InputFile file(path);
  if (!file.problem().empty()) return {Flaw::unreadable, file.problem()};
  if (file.size() == 0) return {Flaw::damaged, "is empty"};
  try {
    return check(file);
  } catch (const Malformed& fault) {
    return {Flaw::damaged, fault.what()};
  }
}

}  // namespace

bool SymbolTable::defines(const ElfSymbol& import) const {
  const auto [first, last] = exports.equal_range(import.name);
  return std::any_of(
      first, last, [&](const auto& found) { return found.second.empty() || found.second == import.version; });
}

Refusal Binaries::check_type(const std::string& path) {
  const FileInfo& info = target_.files.info(path);
  switch (info.type) {
    case FileType::regular:
      return {};
    case FileType::unreadable:
      return {info.problem.starts_with("cannot") ? Flaw::unreadable : Flaw::damaged, info.problem};
    case FileType::missing:
      return {Flaw::damaged, info.problem.empty() ? "does not exist" : info.problem};
    default:
      return {Flaw::damaged, "is not a regular file"};
  }
}

Refusal Binaries::check_machine(ElfMachine machine, bool host_will_do) const {
  if (machine == machine_of(target_.platform) || (host_will_do && machine == machine_of(Platform::host())))
    return {};
  return {Flaw::architecture,
          cat("is built for another architecture: ", machine.name(), ", not ", target_.platform.arch_name())};
}

const Binary& Binaries::library(const std::string& path) {
  auto [found, is_new] = libraries_.try_emplace(target_.files.real(path));
  Binary& binary = found->second;
  if (!is_new) return binary;
  binary.refusal = check_type(path);
  if (binary.refusal) return binary;
  binary.refusal = with_file(found->first, [&](const InputFile& file) -> Refusal {
    binary.elf = read_elf(file);
    if (Refusal foreign = check_machine(binary.elf.machine, false)) return foreign;
    return {binary.elf.why_not_library.empty() ? Flaw::none : Flaw::damaged, binary.elf.why_not_library};
  });
  return binary;
}

const SymbolTable& Binaries::symbols(const std::string& path) {
  auto [found, is_new] = symbols_.try_emplace(target_.files.real(path));
  SymbolTable& table = found->second;
  if (!is_new) return table;
  with_file(found->first, [&](const InputFile& file) -> Refusal {
    ElfSymbols all = read_elf_symbols(file);
    std::erase_if(all.imports, [](const ElfSymbol& symbol) { return symbol.weak || symbol.file.empty(); });
    table.imports = std::move(all.imports);
    for (ElfSymbol& symbol : all.exports)
      table.exports.emplace(std::move(symbol.name), std::move(symbol.version));
    return {};
  });
  return table;
}

Refusal Binaries::check_other(const std::string& path, Kind kind) {
  if (Refusal refusal = check_type(path)) return refusal;
  if (kind == Kind::program && !target_.files.info(path).executable)
    return {Flaw::damaged, "is not executable"};
  Refusal refusal = with_file(target_.files.real(path), [&](const InputFile& file) -> Refusal {
    std::optional<ElfMachine> machine;
    if (kind == Kind::bitcode) check_bitcode(file);
    if (kind == Kind::static_library) machine = read_archive_machine(file);
    if (ByteReader reader(file); kind == Kind::program && read_elf_machine(reader))
      machine = read_elf(file).machine;
    // A cross-compiler runs here, whatever the target is.
    return machine ? check_machine(*machine, kind == Kind::program) : Refusal();
  });
  // A program may be executable and not readable.
  return kind == Kind::program && refusal.flaw == Flaw::unreadable ? Refusal() : refusal;
}

}  // namespace nvfind
