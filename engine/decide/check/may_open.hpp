// The libraries that a program may open by name, as its strings and its packages' needs tell.
#pragma once

#include "decide/check/members.hpp"

namespace nvfind {

/// Opens one name for each such entry that the process does not have yet. Returns the files' indices.
/// `accounted` has the names that other checked files ask for, which explain a package's need as well; those
/// that are opened for a need are added.
std::set<std::size_t> open_what_it_may(Context& context, LoadOrder& order, std::set<std::string>& accounted);

}  // namespace nvfind
