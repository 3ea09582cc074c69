#pragma once

#include <nvfind/diagnosis.hpp>

#include "read/search/context.hpp"

namespace nvfind {

/// A value of the system's os-release file; empty if it has none.
std::string os_release(Files& files, const std::string& key);

SystemInfo describe_system(const Context& context);

/// With "..." for all of each GPU's UUID but its kind.
std::string without_uuids(const std::string& list);

}  // namespace nvfind
