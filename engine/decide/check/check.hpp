#pragma once

#include <nvfind/check.hpp>

#include "read/binary/library.hpp"
#include "read/catalog/catalog.hpp"

namespace nvfind {

/// Foretells, and runs nothing. Without a target in the options, it is that of most of the files.
Check check_paths(Options options, const Layers& layers, const Strings& paths);

Check check_running(Options options, Catalog& catalog, int pid);

/// Throws `not-available` unless glibc's loader, of this word size, is what starts the program.
void require_glibc(const std::string& path, const LibraryInfo& info);

}  // namespace nvfind
