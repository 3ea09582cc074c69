// What a list of directories can do for a plan, when a loader takes the first file of each name.
#pragma once

#include <nvfind/packaging.hpp>

#include "read/search/context.hpp"

namespace nvfind {

/// The plan's libraries, after those of its system libraries that the system's own copy cannot stand in for.
std::vector<File> libraries_of(const Plan& plan);

/// The plan's warnings, without those that do not hold once its libraries are on the library path.
std::vector<Warning> warnings_on_path(const Plan& plan);

/// The name that a loader is asked for.
std::string asked_name(const File& file);

/// The first file of this one's name in `directories`, if that is another.
std::optional<std::string> rival_in(Context& context, const Strings& directories, const File& file);

/// It lies under `lib` where the DLL lies under `bin`, or else under one of the toolkits at `roots`.
std::optional<std::string> import_library_of(Context& context, const File& dll, const Strings& roots);

bool has_system_headers(Files& files, const std::string& directory);

struct Miss {
  File file;
  Cause why;  ///< Follows the file's path.
};

struct LibraryPath {
  Strings directories;       ///< Without those that the loader searches anyway.
  std::vector<Miss> misses;  ///< The files that no order gives.
};

LibraryPath order_directories(Context& context, const std::vector<File>& files);

/// Throws `usage` if a loader would not read the directory as one element of `list`.
void require_listable(const std::string& directory, const PathList& list);

/// PATH for the plan's programs, and the compilers' lists for its headers and static libraries.
std::vector<Setting> tool_settings(const Plan& plan, Platform target);

}  // namespace nvfind
