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

/// The first of the versions that `provider` lacks, or nothing. A library that defines none passes any.
std::string first_missing_version(const LibraryInfo& provider, const Strings& versions);

/// The imports that `user` has of the library `name`, and that the file `provider` lacks.
std::vector<Symbol> imports_lacking(Binaries& binaries, const std::string& user, const std::string& name,
                                    const std::string& provider);

/// The first symbol or version that a program's file needs of the library `name`, and that neither `provider`
/// nor one of `others` has; empty if there is none. An import that names no library counts if it starts with
/// `entry`.
std::string first_lack(Binaries& binaries, const Requester& user, const std::string& name,
                       const Requester& provider, const std::string& entry,
                       const std::vector<Requester>& others);

Strings versions_needed(const LibraryInfo& user, const std::string& name);

}  // namespace nvfind
