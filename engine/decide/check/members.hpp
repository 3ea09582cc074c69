// Which of a process's files are the catalog's, and what the others say of their needs.
#pragma once

#include "decide/inspect/candidate.hpp"
#include "read/search/lead.hpp"
#include "read/search/load_order.hpp"

namespace nvfind {

/// A mapped or missing file that is the catalog's.
struct Member {
  Request request;  ///< For the name that it is asked by.
  Subject subject;
  bool is_companion = false;
  std::optional<Candidate> candidate{};  ///< Unless it is missing, a companion, or refused.
  Cause refusal{};
};

/// By the index of the mapped file.
using Members = std::map<std::size_t, Member>;

/// Not yet inspected. If there are `name_starts`, no other name is looked up, which saves reading every
/// entry.
Members members_of(Context& context, const LoadOrder& order, const Strings& name_starts = {});

/// The indices of the readable files that are neither the catalog's nor the system's runtime.
std::vector<std::size_t> own_indices(Context& context, const LoadOrder& order, const Members& members);
Strings own_paths(Context& context, const LoadOrder& order, const Members& members);

/// The major that the names which the program asks for, and its packages, tell. If they disagree, all of
/// theirs.
Lead built_for(Context& context, const LoadOrder& order, const Members& members);

/// The same, or else what the copies tell that its files carry. Those do no harm beside another major, so
/// this only guides a choice.
Lead likely_built_for(Context& context, const LoadOrder& order, const Members& members);

/// Whether the catalog says that a package with one of these files works without the library.
bool is_optional_for(Context& context, const Strings& paths, Subject subject);

}  // namespace nvfind
