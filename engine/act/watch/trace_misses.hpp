// What a traced process did not get, and whether that stopped it.
#pragma once

#include "act/watch/trace_log.hpp"
#include "decide/check/judge.hpp"

namespace nvfind {

/// The time at which the process first asked for this name.
std::size_t first_miss(const TracedProcess& process, const std::string& name);

/// Whether it went on to load code of its own after that time. A program that is failing may still try others
/// of the catalog's libraries, and Python loads parts of its standard library to print the failure.
bool has_gone_on(Context& context, const TracedProcess& process, std::size_t time);

/// Whether the loader would not find this need. It also leaves one unmapped if it has given up on an earlier
/// one.
bool is_out_of_reach(const Image& image, std::size_t index);

/// The reasons outside the catalog for which a load failed that would have used the catalog's libraries.
std::vector<Fault> failed_loads(const Image& image);

}  // namespace nvfind
