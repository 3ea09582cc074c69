// The views for builds and packagers. Each takes a finished plan, or a way to get one.
#pragma once

#include <nvfind/packaging.hpp>
#include <nvfind/resolver.hpp>

#include "plan/session.hpp"

namespace nvfind {

Settings settings_for(Context& context, const Plan& plan);

/// As the shell would, with `directories` ahead of PATH. Empty if there is none.
std::string find_program(Files& files, const std::string& word, Strings directories = {});

Launch launch_for(Context& context, const Plan& plan, const Strings& command);

/// The binary that the kernel starts for a file, which may be a script; empty if there is none.
std::string binary_behind(Context& context, const std::string& program);

using Resolve = std::function<Attempt(const Requests& requests)>;
BuildFlags flags_for(Context& context, const Resolve& resolve, const Requests& requests, bool with_headers);

Scan scan_files(const Options& options, const Layers& layers, const Strings& paths);

/// `plan` answers the requests.
Bundle bundle_plan(Session& session, const Resolve& resolve, Plan plan, const Requests& requests,
                   const std::string& directory, const BundleOptions& options);

inline constexpr std::string_view toolkit_manifest = "nvfind-toolkit.json";
/// Where the toolkits go that are given no directory; empty if the user has no such place.
std::string toolkit_cache(const Options& options);
Toolkit make_toolkit(Session& session, const Resolve& resolve, const Requests& requests,
                     const ToolkitOptions& options);
Launch launch_with(Context& context, const Toolkit& toolkit, const Strings& command);

}  // namespace nvfind
