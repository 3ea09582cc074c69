// Ranges of versions, as pip reads them, against versions that may be known only in part.
#pragma once

#include <stdexcept>

#include "base/version.hpp"

namespace nvfind {

/// What is known of the version of the package that a file came in.
struct Release {
  Version version;
  bool is_partial = false;  ///< Unknown numbers may follow.
  Version fuller{};         ///< The same with a build number, for a range that has one.

  /// The reverse of `text`.
  static Release parse(std::string_view text);

  explicit operator bool() const { return bool(version); }
  /// "9.3.0", or "9.*".
  [[nodiscard]] std::string text() const {
    return version && is_partial ? version.text + ".*" : version.text;
  }
};

enum class Verdict { no, perhaps, yes };

struct BadRange : std::runtime_error {
  BadRange(const char* expected, std::size_t at) : std::runtime_error(expected), offset(at) {}
  std::size_t offset;
};

/// The empty range holds every version.
class Range {
 public:
  /// Such as ">=9.3, <10". Throws `BadRange`.
  static Range parse(std::string_view text);
  /// "==12.4.*" and ">=12.4", from the first `parts` numbers.
  static Range same_as(const Version& version, std::size_t parts);
  static Range at_least(const Version& version, std::size_t parts);

  explicit operator bool() const { return !clauses_.empty(); }
  [[nodiscard]] Verdict holds(const Release& release) const;
  /// Whether some version is in both.
  [[nodiscard]] bool meets(const Range& other) const;
  /// All other versions, if one clause can say that; otherwise empty.
  [[nodiscard]] Range opposite() const;
  /// The highest version that a clause sets as the least; empty if there is no lower bound.
  [[nodiscard]] Version lowest() const;
  /// That bound alone.
  [[nodiscard]] Range floor() const;
  [[nodiscard]] Range operator&(const Range& other) const;
  /// With no spaces.
  [[nodiscard]] std::string text() const;

 private:
  enum class Operator { equal, unequal, at_least, less, at_most, greater, compatible };

  struct Clause {
    Operator comparison;
    Version version;
    bool is_prefix = false;  ///< It ends in `.*`.

    [[nodiscard]] Verdict holds(const Release& release) const;
  };

  std::vector<Clause> clauses_;
};

}  // namespace nvfind
