// From what a user names to the binaries that it stands for.
#pragma once

#include "read/search/collector.hpp"
#include "read/search/context.hpp"

namespace nvfind {

/// A path; or else a package of the active environment, or a program on PATH. Returns the path of the one
/// file that it names, if it names one. Throws `usage`.
std::string collect_given(Context& context, const std::string& given, BinaryCollector& collector);

/// Those of a package's files that may be libraries or programs, as its record names them.
void collect_package(Context& context, const PackageRecord& record, BinaryCollector& collector);

/// The directory that a frozen program puts on its library path, if the file lies in or beside one.
std::string frozen_folder_of(Context& context, const std::string& path);

}  // namespace nvfind
