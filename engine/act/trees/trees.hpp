// The directories that `bundle` and `toolkit` write.
#pragma once

#include <nvfind/toolkit.hpp>

#include "decide/plan/resolve.hpp"

namespace nvfind {

/// `plan` answers the requests.
Bundle bundle_plan(Session& session, const Resolve& resolve, Plan plan, const Requests& requests,
                   const std::string& directory, const BundleOptions& options, const Strings& omitted = {});

inline constexpr std::string_view toolkit_manifest = "nvfind-toolkit.json";
/// Where the toolkits go that are given no directory; empty if the user has no such place.
std::string toolkit_cache(const Options& options);
Toolkit make_toolkit(Session& session, const Resolve& resolve, const Requests& requests,
                     const ToolkitOptions& options);

}  // namespace nvfind
