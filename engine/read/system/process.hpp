// Facts about the running process. None of these calls loads anything.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/platform.hpp"

#include "read/binary/bytes.hpp"

namespace nvfind::process {

struct Module {
  std::string path;    ///< As the loader opened it; may be relative.
  std::string soname;  ///< The name that it answers to: on Windows, its file's.
  bool is_program = false;
  bool holds_nvfind = false;
  /// Its file's bytes from memory, for the few that can never be unloaded under us; otherwise null.
  std::shared_ptr<const ByteSource> image{};
};

/// In the order of loading, the program first.
std::vector<Module> modules();

/// The file of the library or the program that has this address; empty if none has.
std::string module_holding(const void* address);

/// The program's file, with links resolved; empty if unknown.
std::string program_path();

/// Whether the kernel started it with more privileges than its caller has.
bool is_secure();

std::map<std::string, std::string> variables();

/// The loader's search path as the process was started with it; the loader ignores later changes.
std::string startup_library_path();

/// The folders that the Windows loader searches ahead of PATH, but for the program's and the working
/// directory.
struct DllFolders {
  std::string added;  ///< By SetDllDirectory; may be empty.
  std::string windows;
};

/// Empty on Linux.
DllFolders dll_folders();

/// A text value of the Windows registry's 64-bit view; the empty name is the key's default value.
std::optional<std::string> registry_text(const std::string& key, const std::string& name);

/// The processor's own architecture, which is not this process's if that is emulated.
Arch machine_arch();

/// What glibc puts for `$PLATFORM` on this processor.
std::string platform_token();

/// The glibc-hwcaps folders that this processor supports, best first.
std::vector<std::string> hwcaps();

}  // namespace nvfind::process
