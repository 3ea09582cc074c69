// nvfind: finds and loads NVIDIA libraries, headers and tools wherever they were installed.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <nvfind/catalog.hpp>
#include <nvfind/compare.hpp>
#include <nvfind/json.hpp>
#include <nvfind/output.hpp>
#include <nvfind/repair.hpp>
#include <nvfind/resolver.hpp>
#include <nvfind/text.hpp>

namespace nvfind {

/// Resolves one `[KIND:]NAME` with the process-wide resolver. Throws `Error`.
NVFIND_API Result find(const std::string& request);

/// As `find`, but empty if the answer is not-found, conflict or not-available.
NVFIND_API std::optional<Result> try_find(const std::string& request);

/// Loads one library and what it needs. Asking again gives the same answer with no search.
NVFIND_API Library load(const std::string& request);

NVFIND_API std::string_view version();

}  // namespace nvfind
