#pragma once

#include <map>

#include "base/text.hpp"

namespace nvfind {

/// The lists of strings under these keys of a JSON object. It stops once it has them all, since conda's
/// records run to megabytes. The text may be cut short; a list that is not whole is left out.
std::map<std::string, Strings> json_lists(std::string_view text, const Strings& keys);

/// The string under a key of a JSON object; empty if there is none.
std::string json_text(std::string_view text, const std::string& key);

}  // namespace nvfind
