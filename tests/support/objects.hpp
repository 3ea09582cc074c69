// Real shared objects, built for the tests by the C compiler.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace nvfind::test {

/// When it is loaded, a library appends its own path to the file that LOAD_LOG names, and then opens `opens`.
struct LibrarySpec {
  std::string soname;
  std::vector<std::string> needs{};
  std::string runpath{};
  std::string rpath{};
  std::vector<std::string> exports{};                         ///< "name" or "name@VERSION"; each returns 42.
  std::map<std::string, std::vector<std::string>> imports{};  ///< By library, likewise; "?" in front is weak.
  std::vector<std::string> opens{};
  std::string code{};  ///< Further C.
};

/// The library's bytes. Each distinct one is built once and kept in the build tree.
std::string build_library(const LibrarySpec& spec);

/// `bytes` with its ELF header changed to say "aarch64" or "x86-32".
std::string as_machine(std::string bytes, const std::string& machine);

/// An ld.so.cache in the current format that lists these paths in this order.
std::string loader_cache_of(const std::vector<std::string>& paths);

}  // namespace nvfind::test
