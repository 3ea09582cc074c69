#pragma once

#include <map>
#include <string>

namespace nvfind {

/// From JSON of the form `{"component": {"version": "1.2"}}`, each component's version. Empty if malformed.
std::map<std::string, std::string> parse_manifest(const std::string& json);

/// The reverse.
std::string manifest_text(const std::map<std::string, std::string>& versions);

}  // namespace nvfind
