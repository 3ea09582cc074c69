// What programs use of the catalog's libraries, and a bundle of just that.
#pragma once

#include <nvfind/check.hpp>
#include <nvfind/inventory.hpp>

#include "decide/plan/resolve.hpp"

namespace nvfind {

struct Usage {
  std::string given;  ///< The paths, for a message.
  Requests needed;
  Requests optional;  ///< Named only in the files' strings.
  Strings folders;    ///< Where the programs get them now.
  /// Only if all paths are traces: the names of the files that were loaded.
  std::optional<Strings> loaded;
};

/// `check` is called for the paths that are no saved traces.
Usage usage_of(Catalog& catalog, const Strings& paths, const std::function<Check(const Strings&)>& check);

Bundle bundle_usage(Session& session, const Resolve& resolve, const Usage& usage, Requests requests,
                    const std::string& directory, const BundleOptions& options);

/// The installed libraries that lie in the environments or the folders of a bundle's sources, and are not in
/// it.
std::vector<BundledFile> unused_beside(Context& context, const Bundle& bundle, const Inventory& installed);

}  // namespace nvfind
