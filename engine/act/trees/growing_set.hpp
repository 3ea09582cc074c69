// A plan that takes in further components, as far as they fit what it has.
#pragma once

#include "act/trees/trees.hpp"

namespace nvfind {

class GrowingSet {
 public:
  /// `plan` answers `requests`, which always stay.
  GrowingSet(Session& session, const Resolve& resolve, Requests requests, Plan plan)
      : session_(session),
        resolve_(resolve),
        requests_(std::move(requests)),
        plan_(std::move(plan)),
        warnings_(plan_.warnings) {}

  enum class Standing {
    core,   ///< Other files may move to make room for it, and a broken relation is only a warning.
    extra,  ///< It comes in only if it disturbs nothing.
  };

  /// The first have the first claim.
  void add(const std::vector<Subject>& subjects, Standing standing);
  /// With a warning for each that cannot be had.
  void add_what_programs_use();

  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] const std::vector<Warning>& warnings() const { return warnings_; }
  /// Null if the set does not have it.
  [[nodiscard]] const File* file_of(Subject subject) const;
  [[nodiscard]] Majors majors() const;
  [[nodiscard]] bool is_installed(Subject subject) const;
  /// Those that are installed, and were refused.
  [[nodiscard]] std::vector<Omission> left_out() const;

 private:
  [[nodiscard]] Cause why_hopeless(Subject subject, Standing standing) const;
  [[nodiscard]] Cause disturbance_by(const Plan& larger) const;
  void add_together(const std::vector<Subject>& subjects, Standing standing);

  Session& session_;
  const Resolve& resolve_;
  Requests requests_;
  Plan plan_;
  std::vector<Warning> warnings_;
  std::vector<std::pair<Subject, Omission>> refused_;
};

/// The entry and kind of a plan's file; none for a companion or a system library.
std::optional<Subject> subject_of(Catalog& catalog, const File& file);

}  // namespace nvfind
