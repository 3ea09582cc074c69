// Paths as text. Nothing here touches the disk.
//
// A path that starts with `C:\` or `\\` is an absolute path of Windows, and has `\` between its parts. Every
// other has `/`: an absolute path of Linux, or a relative one as the catalog writes it.
#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"
#include "base/version.hpp"

namespace nvfind {

constexpr bool has_drive(std::string_view path) {
  return path.size() >= 2 && is_letter(path[0]) && path[1] == ':';
}

char separator_of(std::string_view path);

/// The length of `/`, `C:\` or `\\server\share\` at the start; 0 for a relative path.
std::size_t root_length(std::string_view path);

/// Whether a loader is given a path, and not a bare name.
inline bool is_path(std::string_view name) { return has(name, '/') || root_length(name) > 0; }

/// `name` may have several parts, with `/` between them.
std::string join_path(std::string_view directory, std::string_view name);

/// A root is its own parent.
std::string_view parent_view(std::string_view path);
std::string_view name_view(std::string_view path);
inline std::string parent_of(std::string_view path) { return std::string(parent_view(path)); }
inline std::string name_of(std::string_view path) { return std::string(name_view(path)); }

/// Everything is inside the empty directory.
bool is_inside(std::string_view path, std::string_view directory);

/// What `path` has beyond `directory`, which holds it, with `/` between the parts.
std::string below(std::string_view path, std::string_view directory);

bool is_dll_name(std::string_view file_name);

/// Whether a loader takes the two for one name: Windows' does not mind the letter case.
bool same_library_name(std::string_view a, std::string_view b);
/// Equal for just such names.
inline std::string library_key(const std::string& name) { return is_dll_name(name) ? lower(name) : name; }
bool has_library(const Strings& names, std::string_view name);

/// "libacme.so.2" gives "libacme.so", the name that a linker asks for.
std::string link_name_of(std::string_view file_name);

/// "libacme.so.2" and "acme64_2.dll" give "acme".
std::string stem_of(std::string_view file_name);

/// "libacme.so.2" for "libacme-1a2b3c4d.so.2", as auditwheel and delvewheel rename; or else the name itself.
std::string name_before_renaming(std::string file_name);

/// 2.4.1 for libacme.so.2.4.1; empty if the name does not end so.
Version version_after_link_name(const std::string& file_name);

/// 9 for libacme.so.9 and for acme64_9.dll; empty if there is no number.
Version number_in(const std::string& file_name);

}  // namespace nvfind
