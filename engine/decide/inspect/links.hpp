// Sorts what a library is linked against into catalog entries and system libraries.
#pragma once

#include "decide/inspect/candidate.hpp"

namespace nvfind {

struct CatalogLink {
  Subject subject;
  std::string name;
};

struct Links {
  std::vector<CatalogLink> catalog;
  std::vector<CatalogLink> delayed;  ///< A DLL's, which it loads without.
  std::vector<SystemUse> system;
  Cause refusal;  ///< Set if a need cannot be met.
};

/// Follows the needs of `library`, which is the owner's or one of its companions, and of the system libraries
/// below it. The names in `supplied` are taken care of already.
Links follow_links(Context& context, Subject owner, const Requester& library, const Strings& supplied);

/// Whether every whole system of the target has this library.
bool is_runtime(Context& context, const std::string& name);

/// The declared dependency's library; no `entry` if it is disabled, or optional and broken.
Subject declared_subject(Catalog& catalog, const Dependency& dependency);

}  // namespace nvfind
