// What a loader reads of a library or a program, whatever its format.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <nvfind/cause.hpp>

#include "read/binary/abi.hpp"

namespace nvfind {

struct VersionNeed {
  std::string file;
  std::string version;
  bool weak = false;
};

struct LibraryInfo {
  Abi abi;
  Cause why_not_library;  ///< None if the loader would take a file of this type.
  std::string soname;     ///< For a DLL, the name in its export table, which the loader ignores.
  std::vector<std::string> needed;

  // ELF alone.
  std::optional<std::string> rpath;  ///< Dropped, as by the loader, if there is a `runpath`.
  std::optional<std::string> runpath;
  bool no_default_dirs = false;
  bool wants_executable_stack = false;
  std::string interpreter;  ///< The loader that a program names.
  std::vector<VersionNeed> version_needs;
  std::vector<std::string> versions;  ///< Those that it defines, its own base name included.

  // PE alone.
  std::vector<std::string> delayed;  ///< Loaded by name at the first call into them.
  bool is_hybrid = false;            ///< Arm64X: Windows on Arm loads it into x86-64 processes too.
};

struct Symbol {
  std::string name;     ///< For a DLL's ordinal, "#" and the number.
  std::string version;  ///< Empty if unversioned.
  std::string file;     ///< For an import that is versioned or from a DLL, the library that is to define it.
  bool weak = false;
  enum class Type { other, function, data } type = Type::other;  ///< Of an export by name.
};

struct Symbols {
  std::vector<Symbol> imports;
  std::vector<Symbol> exports;
};

}  // namespace nvfind
