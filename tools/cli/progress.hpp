// For the commands that copy or hash large files.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace nvfind::cli {

using Progress = std::function<void(std::uint64_t done, std::uint64_t total)>;

/// Runs `work` with a function that shows its progress on a terminal. A signal lets it clean up, and then
/// ends the process.
void with_progress(const char* activity, const std::function<void(const Progress&)>& work);

std::string megabytes(std::uint64_t bytes);

}  // namespace nvfind::cli
