// The objects that the commands print with --json. Bytes that are not UTF-8 become U+FFFD.
#pragma once

#include <string>
#include <vector>

#include <nvfind/catalog.hpp>
#include <nvfind/resolver.hpp>

namespace nvfind {

/// This is also a saved plan.
NVFIND_API std::string to_json(const Plan& plan);
/// Writes that with `save_text`, as UTF-8 whatever the shell would make of it. Throws `usage` if it cannot.
NVFIND_API void save_plan(const Plan& plan, const std::string& path);
NVFIND_API std::string to_json(const Error& error);
/// A plan or an error, with its record.
NVFIND_API std::string to_json(const Attempt& attempt);
NVFIND_API std::string to_json(const std::vector<Listing>& listings);
NVFIND_API std::string to_json(const Diagnosis& diagnosis);
NVFIND_API std::string to_json(const Inventory& inventory);
NVFIND_API std::string to_json(const std::vector<LayerInfo>& layers);
NVFIND_API std::string to_json(const Validation& validation);
NVFIND_API std::string to_json(const CatalogText& text);
NVFIND_API std::string to_json(const Installed& installed);
NVFIND_API std::string to_json(const Drafts& drafts);
NVFIND_API std::string to_json(const Verification& verification);
NVFIND_API std::string to_json(const CatalogDiff& diff);
NVFIND_API std::string to_json(const RolledBack& rolled_back);
NVFIND_API std::string to_json(const CatalogStatus& status);
NVFIND_API std::string to_json(const Settings& settings);
NVFIND_API std::string to_json(const Launch& launch);
NVFIND_API std::string to_json(const BuildFlags& flags);
NVFIND_API std::string to_json(const Scan& scan, const std::optional<std::string>& formatted = {});
NVFIND_API std::string to_json(const Bundle& bundle);
NVFIND_API std::string to_json(const LazyLink& link);
NVFIND_API std::string to_json(const Toolkit& toolkit);
NVFIND_API std::string to_json(const Check& check);
NVFIND_API std::string to_json(const Trace& trace);

}  // namespace nvfind
