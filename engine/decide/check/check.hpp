#pragma once

#include <nvfind/check.hpp>

#include "decide/plan/session.hpp"
#include "read/search/collector.hpp"

namespace nvfind {

/// Foretells, and runs nothing. Without a target in the options, it is that of most of the files.
/// `unpacked` are those of the paths that hold one wheel each, without the packages that it requires.
Check check_paths(Options options, Catalog& catalog, const Strings& paths, const Strings& unpacked = {});

/// The same for files that are at hand.
Check check_binaries(Session& session, const BinaryCollector& collector);

Check check_running(Options options, Catalog& catalog, int pid);

/// Throws `not-available` unless glibc's loader, of this word size, is what starts the program.
void require_glibc(const std::string& path, const LibraryInfo& info);

}  // namespace nvfind
