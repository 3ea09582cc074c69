// Boost's paths are wide on Windows, and its own conversions there lose characters.
#pragma once

#include <boost/filesystem/path.hpp>
#include <string>

namespace nvfind::disk {

boost::filesystem::path native(const std::string& path);

}  // namespace nvfind::disk
