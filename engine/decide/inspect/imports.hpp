// The rule of fit for symbols: what a file imports of a library, and that library lacks.
#pragma once

#include "decide/inspect/candidate.hpp"

namespace nvfind {

/// Its length, or 0. "ac" is the prefix of acInit and ac2D, and not of acme_helper.
std::size_t longest_prefix(const std::string& symbol, const Strings& prefixes);

/// How `provider` serves `user`, which is linked to it as `name`. A symbol is not missing if one of `others`
/// has it, or a library that the provider needs.
solve::Link link_between(Context& context, const Requester& user, const std::string& name,
                         const Candidate& provider, const std::vector<Requester>& others);

/// For an item of a `Link`, which is a name, an @, and perhaps a version.
bool has_export(Binaries& binaries, const std::string& path, const std::string& item);
inline std::string symbol_in(const std::string& item) { return item.substr(0, item.rfind('@')); }

Strings versions_needed(const LibraryInfo& user, const std::string& name);
/// The first of the versions that `provider` lacks, or nothing. A library that defines none passes any.
std::string first_missing_version(const LibraryInfo& provider, const Strings& versions);

}  // namespace nvfind
