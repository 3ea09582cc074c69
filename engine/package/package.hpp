// The views for builds and packagers. Each takes a finished plan, and reads no more than its files and their
// folders.
#pragma once

#include <nvfind/packaging.hpp>
#include <nvfind/resolver.hpp>

#include "search/context.hpp"

namespace nvfind {

Settings settings_for(Context& context, const Plan& plan);

Launch launch_for(Context& context, const Plan& plan, const Strings& command);

/// The binary that the kernel starts for a file, which may be a script; empty if there is none.
std::string binary_behind(Context& context, const std::string& program);

using Resolve = std::function<Attempt(const Requests& requests)>;
BuildFlags flags_for(Context& context, const Resolve& resolve, const Requests& requests, bool with_headers);

Scan scan_files(const Options& options, const Layers& layers, const Strings& paths);

Bundle bundle_plan(Files& files, const Plan& plan, const std::string& directory,
                   const BundleOptions& options);

}  // namespace nvfind
