#include "decide/plan/relations.hpp"

namespace nvfind {
namespace {

/// The subjects that have to be replaced along with `subject`, because it leads them.
std::vector<Subject> followers_of(Catalog& catalog, Subject subject, Majors majors) {
  std::vector<Subject> followers;
  for (const Relation& relation : subject.entry->relations) {
    const bool applies = relation.leads && !relation.may_be_newer && relation.kind == subject.part->kind &&
                         relation.cuda.meets(majors);
    const Entry* entry = applies ? catalog.find_if_sound(relation.other) : nullptr;
    const Part* part =
        entry != nullptr ? entry->part(relation.other_kind.value_or(entry->parts[0].kind)) : nullptr;
    if (part != nullptr) followers.push_back({entry, part});
  }
  return followers;
}

}  // namespace

Cause Tie::rule() const {
  constexpr std::array levels = {"major version", "minor version", "release", "build"};
  const std::string first = own->subject.request();
  const std::string second = other->subject.request();
  return relation->may_be_newer
             ? cause<Why::must_not_trail>(first, second, relation->reason)
             : cause<Why::must_match>(first, levels.at(relation->parts - 1), second, relation->reason);
}

bool is_with(const Relation& relation, Subject other) {
  return same_text(relation.other, other.entry->name, Case::folded) &&
         relation.other_kind.value_or(other.entry->parts[0].kind) == other.part->kind;
}

std::vector<Tie> ties_among(const std::vector<const Candidate*>& files) {
  std::vector<Tie> ties;
  for (const Candidate* own : files) {
    for (const Relation& relation : own->subject.entry->relations) {
      if (relation.kind != own->subject.part->kind || !own->cuda.majors.within(relation.cuda)) continue;
      for (const Candidate* other : files) {
        // The driver's files have the driver's version, which is no package's.
        const bool is_comparable =
            other->slot != own->slot && other->subject.part->driver == own->subject.part->driver;
        if (is_comparable && is_with(relation, other->subject)) ties.push_back({&relation, own, other});
      }
    }
  }
  return ties;
}

Warning broken_tie(Session& session, const Tie& tie) {
  const Relation& relation = *tie.relation;
  const Candidate* moved = relation.leads ? tie.other : tie.own;
  const Candidate* kept = relation.leads ? tie.own : tie.other;
  if (moved->found.place.loaded() && !kept->found.place.loaded()) std::swap(moved, kept);
  const bool may_be_newer = relation.may_be_newer && moved == tie.own;
  const Range range =
      (may_be_newer ? Range::at_least : Range::same_as)(kept->release.version, relation.parts);
  const Fix fix = Advice(session).to_match(
      *moved, *kept, range, followers_of(session.context.catalog, moved->subject, kept->cuda.majors));
  return as_warning(cause<Why::relation_broken>(tie.own->path, tie.own->release.text(), tie.other->path,
                                                tie.other->release.text(), tie.rule()),
                    fix);
}

}  // namespace nvfind
