#include "base/range.hpp"

#include <array>

#include "base/text.hpp"

namespace nvfind {
namespace {

/// In the order of `Operator`, where each but the last is beside its opposite.
constexpr std::array<std::string_view, 7> operator_signs = {"==", "!=", ">=", "<", "<=", ">", "~="};

/// How a release may compare with a version.
struct Comparison {
  bool less = false;
  bool equal = false;
  bool greater = false;
};

Comparison compare_with(const Release& release, const std::vector<unsigned>& wanted, bool is_prefix) {
  const bool needs_more = wanted.size() > release.version.parts.size() && release.fuller;
  const std::vector<unsigned>& own = (needs_more ? release.fuller : release.version).parts;
  const auto [ours, theirs] = std::ranges::mismatch(own, wanted);
  if (ours != own.end() && theirs != wanted.end()) return {.less = *ours<*theirs, .greater = *ours> * theirs};
  const auto is_more = [](unsigned part) { return part != 0; };
  // A file's name leaves out the build number that its package has.
  if (std::any_of(theirs, wanted.end(), is_more)) return {.less = true, .equal = true, .greater = true};
  if (is_prefix) return {.equal = true, .greater = release.is_partial && theirs != wanted.end()};
  const bool has_more = std::any_of(ours, own.end(), is_more);
  return {.equal = !has_more, .greater = has_more || release.is_partial};
}

std::string first_parts(const Version& version, std::size_t parts) {
  Strings numbers;
  for (std::size_t i = 0; i < std::min(parts, version.parts.size()); ++i)
    numbers.push_back(cat(version.parts[i]));
  return join(numbers, ".");
}

}  // namespace

Release Release::parse(std::string_view text) { return {Version::leading(text), text.ends_with(".*")}; }

Range Range::parse(std::string_view text) {
  constexpr std::size_t most_clauses = 64;
  Range range;
  std::size_t at = 0;
  const auto skip = [&](std::string_view word) {
    at = std::min(text.find_first_not_of(" \t", at), text.size());
    const bool is_there = text.substr(at).starts_with(word);
    at += is_there ? word.size() : 0;
    return is_there;
  };
  const bool in_brackets = skip("(");
  do {
    if (range.clauses_.size() == most_clauses) throw BadRange("at most 64 comparisons", at);
    // The longer signs first.
    constexpr std::array<std::size_t, 7> tried = {0, 1, 2, 4, 6, 3, 5};
    const auto* sign = std::ranges::find_if(tried, [&](std::size_t i) { return skip(operator_signs.at(i)); });
    if (sign == tried.end()) throw BadRange("one of ==, !=, >=, <=, >, < and ~=", at);
    skip("v");
    Clause clause{static_cast<Operator>(*sign), Version::leading(text.substr(at))};
    if (!clause.version) throw BadRange("a version such as 9.3", at);
    if (clause.comparison == Operator::compatible && clause.version.parts.size() < 2)
      throw BadRange("at least two numbers after ~=", at);
    at += clause.version.text.size();
    clause.is_prefix = text.substr(at).starts_with(".*");
    if (clause.is_prefix && clause.comparison > Operator::unequal)
      throw BadRange("no .* but after == and !=", at);
    at += clause.is_prefix ? 2 : 0;
    range.clauses_.push_back(std::move(clause));
  } while (skip(","));
  if (in_brackets && !skip(")")) throw BadRange("a comma or )", at);
  if (skip("") && at < text.size()) throw BadRange("a comma or the end", at);
  return range;
}

Range Range::same_as(const Version& version, std::size_t parts) {
  return parse(cat("==", first_parts(version, parts), ".*"));
}

Range Range::at_least(const Version& version, std::size_t parts) {
  return parse(">=" + first_parts(version, parts));
}

Verdict Range::Clause::holds(const Release& release) const {
  if (!release) return Verdict::perhaps;
  if (comparison == Operator::compatible)
    return (at_least(version, version.parts.size()) & same_as(version, version.parts.size() - 1))
        .holds(release);
  const Comparison may = compare_with(release, version.parts, is_prefix);
  const Comparison good = {
      .less = has(std::array{Operator::unequal, Operator::less, Operator::at_most}, comparison),
      .equal = has(std::array{Operator::equal, Operator::at_least, Operator::at_most}, comparison),
      .greater = has(std::array{Operator::unequal, Operator::greater, Operator::at_least}, comparison)};
  const bool may_hold = (may.less && good.less) || (may.equal && good.equal) || (may.greater && good.greater);
  const bool may_fail =
      (may.less && !good.less) || (may.equal && !good.equal) || (may.greater && !good.greater);
  if (!may_hold) return Verdict::no;
  return may_fail ? Verdict::perhaps : Verdict::yes;
}

Verdict Range::holds(const Release& release) const {
  Verdict verdict = Verdict::yes;
  for (const Clause& clause : clauses_) verdict = std::min(verdict, clause.holds(release));
  return verdict;
}

// If there is such a version, there is one at a clause's bound, just above it, or after all that it stands
// for.
bool Range::meets(const Range& other) const {
  if (clauses_.empty() || other.clauses_.empty()) return true;
  constexpr std::size_t finer_than_any = 8;
  const Range both = *this & other;
  const auto is_in_both = [&](std::vector<unsigned> parts, unsigned last) {
    parts.resize(std::max(parts.size(), finer_than_any));
    parts.push_back(last);
    return both.holds({{{}, std::move(parts)}}) != Verdict::no;
  };
  return is_in_both({}, 0) || std::ranges::any_of(both.clauses_, [&](const Clause& clause) {
           std::vector<unsigned> next = clause.version.parts;
           ++next.back();
           return is_in_both(clause.version.parts, 0) || is_in_both(clause.version.parts, 1) ||
                  is_in_both(next, 0);
         });
}

Range Range::opposite() const {
  if (clauses_.size() != 1 || clauses_[0].comparison == Operator::compatible) return {};
  Range other = *this;
  other.clauses_[0].comparison = static_cast<Operator>(static_cast<unsigned>(clauses_[0].comparison) ^ 1U);
  return other;
}

Version Range::lowest() const {
  constexpr std::array bounding = {Operator::equal, Operator::at_least, Operator::greater,
                                   Operator::compatible};
  Version version;
  for (const Clause& clause : clauses_) {
    if (has(bounding, clause.comparison) && clause.version.parts > version.parts) version = clause.version;
  }
  return version;
}

Range Range::floor() const {
  const Version version = lowest();
  return version ? at_least(version, version.parts.size()) : Range();
}

Range Range::operator&(const Range& other) const {
  Range both = *this;
  append(both.clauses_, other.clauses_);
  return both;
}

std::string Range::text() const {
  Strings parts;
  for (const Clause& clause : clauses_)
    add_once(parts, cat(operator_signs.at(static_cast<std::size_t>(clause.comparison)), clause.version.text,
                        clause.is_prefix ? ".*" : ""));
  return join(parts, ",");
}

}  // namespace nvfind
