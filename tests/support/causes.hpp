#pragma once

#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace nvfind::test {

/// Whether some cause in a command's JSON fits "code name=value ...". The values are those of its facts, of
/// the causes that it is a ground of, and of the look, warning or problem that has it. A value may end in
/// `*`.
bool has_cause(const nlohmann::json& document, const std::string& pattern);

/// Every `fix` in it, one to a line.
std::string fixes_in(const nlohmann::json& document);

/// A line for each step. Throws if a `fix` is not worded from its steps, or has a command as prose.
std::string steps_in(const nlohmann::json& document);

}  // namespace nvfind::test
