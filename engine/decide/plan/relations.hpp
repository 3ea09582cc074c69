// The catalog's relations, among the files of one set.
#pragma once

#include "decide/plan/advice.hpp"

namespace nvfind {

/// A relation of `own`'s entry, and the file that it names.
struct Tie {
  const Relation* relation = nullptr;
  const Candidate* own = nullptr;
  const Candidate* other = nullptr;

  [[nodiscard]] solve::Match match() const {
    return {own->slot, other->slot, relation->parts, relation->may_be_newer};
  }
  [[nodiscard]] bool holds() const { return match().holds(own->release, other->release); }
  /// What the relation asks.
  [[nodiscard]] Cause rule() const;
};

/// Whether a relation of this entry is with that subject.
bool is_with(const Relation& relation, Subject other);

std::vector<Tie> ties_among(const std::vector<const Candidate*>& files);

/// For a tie that does not hold.
Warning broken_tie(Session& session, const Tie& tie);

}  // namespace nvfind
