// Libraries and caches, made for the tests.
#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/platform.hpp"

namespace nvfind::test {

/// What this machine cannot make or run.
struct Unsupported : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// When it is loaded, a library appends its own path to the file that LOAD_LOG names, and then opens `opens`.
struct LibrarySpec {
  std::string soname;
  std::vector<std::string> needs{};
  std::string runpath{};
  std::string rpath{};
  std::vector<std::string> exports{};                         ///< "name" or "name@VERSION"; each returns 42.
  std::map<std::string, std::vector<std::string>> imports{};  ///< By library, likewise; "?" in front is weak.
  std::vector<std::string> opens{};
  std::string code{};       ///< Further C.
  bool is_program = false;  ///< On Linux; `code` then has `main`.
  std::string loader{};     ///< A program's, in place of the system's.
  bool executable_stack = false;
};

/// A shared object for this machine's processor. On Linux the C compiler builds it, once. On Windows it has
/// only its names, and other specifications are `Unsupported`.
std::string build_library(const LibrarySpec& spec);

/// `bytes` with its ELF header changed to say "x86_64", "aarch64" or "x86-32".
std::string as_machine(std::string bytes, const std::string& machine);

struct DllSpec {
  LibrarySpec library;             ///< An import may be "#" and an ordinal. Exports have the ordinals from 1.
  std::string machine = "x86_64";  ///< Or "aarch64", "arm64x" or "x86-32".
  std::vector<std::string> delayed{};
  std::string file_version{};
  bool is_program = false;
  bool reports = false;  ///< It logs its load and opens `opens`, for which it imports the tests' probe.
  std::string gpu_code{};
};

/// Written byte by byte, so that no cross compiler is needed. One for x86-64 really loads.
std::string build_dll(const DllSpec& spec);

/// An ld.so.cache in the current format that lists these paths in this order.
std::string loader_cache_of(const std::vector<std::string>& paths);

}  // namespace nvfind::test
