// The site directories and conda environments that the catalog's sources lead to.
#pragma once

#include "read/search/context.hpp"

namespace nvfind {

/// Why the variables rule a source out; none if they do not.
Cause why_skipped(Context& context, const Source& source);

/// The roots that `find` gives for a source, worked out once in a call. It may add to `warnings`.
Strings known_roots(Context& context, const Source& source, std::vector<Warning>& warnings,
                    const std::function<Strings()>& find);

/// For a source from `python` or `system-python`.
Strings sites_of_source(Context& context, const Source& source, std::vector<Warning>& warnings);

/// Those of all such sources, in search order.
Strings all_sites(Context& context);

/// The roots of the sources that search conda's tree. They need not exist.
Strings conda_roots(Context& context);

/// Those of the active environment, and not of a Python that is merely on PATH.
Strings active_sites(Context& context);

/// Empty if none is.
std::string active_conda(Context& context);

/// Those that variables name, as a shell's `activate` sets them. A virtual environment comes first.
Strings activated_environments(Context& context);

}  // namespace nvfind
