// For the commands that write a directory.
#pragma once

#include <functional>

#include <nvfind/packaging.hpp>

namespace nvfind::cli {

/// Runs `write` with options that show its progress on a terminal. A signal lets it clean up, and then ends
/// the process.
void with_progress(bool dry_run, const std::function<void(const BundleOptions&)>& write);

std::string megabytes(std::uint64_t bytes);

}  // namespace nvfind::cli
