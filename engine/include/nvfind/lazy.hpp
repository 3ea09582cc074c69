// Linking a program so that it starts without NVIDIA's libraries, and gets each at its first call.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <nvfind/packaging.hpp>

namespace nvfind {

struct LazyLibrary {
  std::string name;
  std::string path;     ///< The file whose functions were read.
  std::string request;  ///< Its file name, and the versions that are preferred.
  std::size_t functions = 0;
  bool fails_softly = false;  ///< The catalog has its error status.
};

struct LazyLink {
  std::string source;  ///< The text of nvfind_lazy.c.
  std::string header;  ///< The text of nvfind_lazy.h.
  std::vector<LazyLibrary> libraries;
  std::optional<std::string> cuda;   ///< The major that the program is held to.
  std::vector<BuildTarget> targets;  ///< One for each request. A library's has no link items.
  std::vector<Warning> warnings;
};

/// Writes the two files into `directory`, which it makes. One that has its text already is left alone.
NVFIND_API void save_lazy(const LazyLink& link, const std::string& directory);

}  // namespace nvfind
