// Libraries that have an entry's stem, and a version that it does not declare.
#pragma once

#include "read/search/context.hpp"

namespace nvfind {

/// Whether the name differs from one of the part's only in its version.
bool has_stem_of(const Part& part, const std::string& file_name);

/// The name that programs ask for, if the directory has the library under it; or else the file's own.
std::string name_to_declare(Files& files, const std::string& path, const LibraryInfo& info);

/// Whether the search would take this library, under its name or another that leads to it.
bool is_declared(Files& files, const Part& part, const std::string& path);

/// The major to declare with a new name; nothing if the entry's names have none, or the file does not tell.
std::optional<unsigned> major_to_declare(Installations& installations, Subject subject,
                                         const std::string& path);

/// `name-undeclared`, with the lines that would declare the library at `path`.
Cause undeclared_name(Context& context, Installations& installations, Subject subject,
                      const std::string& path);

/// The library that this name is a later version of than any that it declares.
std::optional<Subject> outdated_entry(Catalog& catalog, const std::string& file_name);

/// How to draft and install what the catalog lacks of an installation.
Fix how_to_add(const std::string& directory);

/// A warning if the installation is of a later CUDA than any that the catalog knows.
std::optional<Warning> unknown_major(Context& context, const std::string& root, Majors majors);

/// The first such library in the directories that a search has looked in; no cause if there is none.
Cause undeclared_among(Context& context, Installations& installations, Subject subject,
                       const std::vector<Look>& looks);

/// `unknown_major` for an installation that states no version, by the name of such a library in it.
std::optional<Warning> unknown_major_among(Context& context, Subject subject, const std::vector<Look>& looks);

}  // namespace nvfind
