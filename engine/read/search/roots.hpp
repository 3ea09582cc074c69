// From the catalog's root patterns to directories.
#pragma once

#include <vector>

#include "read/search/context.hpp"

namespace nvfind {

/// Fills in `~`, variables and wildcards. A variable's value is literal text.
const Expansion& expand_root(Context& context, const Root& root);

/// The paths that `pattern` gives below `directory`, newest first. `origin` is blamed for too many matches.
Strings expand_below(Files& files, const std::string& directory, const std::string& pattern,
                     const Mark& origin = {});

/// The prefix that a program lies in.
std::string prefix_of(const std::string& program);

Strings variables_in(const std::string& pattern);

/// The elements of a variable such as PATH. Of Windows' PATH, only the absolute ones count.
Strings path_list(Target& target, const std::string& variable);

/// An entry's name as it appears in variables: in capitals, with `_` for `-`.
std::string variable_spelling(const std::string& entry_name);

}  // namespace nvfind
