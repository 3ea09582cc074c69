// Paths as text, with `/` between their parts. Nothing here touches the disk.
#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"

namespace nvfind {

inline std::string join_path(std::string_view directory, std::string_view name) {
  if (name.empty() || name == ".") return std::string(directory);
  return cat(directory, directory.ends_with('/') ? "" : "/", name);
}

inline std::string parent_of(std::string_view path) {
  const auto slash = path.rfind('/');
  if (slash == std::string_view::npos) return {};
  return std::string(path.substr(0, slash == 0 ? 1 : slash));
}

inline std::string name_of(std::string_view path) { return std::string(path.substr(path.rfind('/') + 1)); }

inline bool is_inside(std::string_view path, std::string_view directory) {
  return path == directory || path.starts_with(cat(directory, directory.ends_with('/') ? "" : "/"));
}

/// "libacme.so.2" gives "libacme.so", the name that a linker asks for.
inline std::string link_name_of(std::string_view file_name) {
  const auto at = file_name.find(".so.");
  return std::string(at == std::string_view::npos ? file_name : file_name.substr(0, at + 3));
}

/// "libacme.so.2" gives "acme".
inline std::string stem_of(std::string_view file_name) {
  if (file_name.starts_with("lib")) file_name.remove_prefix(3);
  return std::string(file_name.substr(0, file_name.find(".so")));
}

}  // namespace nvfind
