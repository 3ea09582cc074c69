// Facts about the running process. None of these calls loads anything.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace nvfind::process {

struct Module {
  std::string path;  ///< As the loader opened it; may be relative.
  std::string soname;
  bool is_program = false;
  bool holds_nvfind = false;
};

/// In the order of loading, the program first.
std::vector<Module> modules();

/// The program's file, with links resolved; empty if unknown.
std::string program_path();

/// Whether the kernel started it with more privileges than its caller has.
bool is_secure();

std::map<std::string, std::string> variables();

/// The loader's search path as the process was started with it; the loader ignores later changes.
std::string startup_library_path();

/// The glibc-hwcaps folders that this processor supports, best first.
std::vector<std::string> hwcaps();

}  // namespace nvfind::process
