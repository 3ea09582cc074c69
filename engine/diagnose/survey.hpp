// Every entry resolved on its own, with every place looked in: what the checks of a diagnosis work from.
#pragma once

#include <nvfind/diagnosis.hpp>

#include "plan/resolve.hpp"

namespace nvfind {

struct Surveyed {
  Subject subject;  ///< Has no entry if the entry's file is broken.
  Attempt attempt;
  std::vector<const Candidate*> candidates;
  const Candidate* winner = nullptr;

  /// The subject's own looks; none if the attempt failed before any search.
  [[nodiscard]] const std::vector<Look>& looks() const;
};

using Survey = std::vector<Surveyed>;

Survey take_survey(Session& session);

std::vector<InstallationInfo> list_installations(Session& session, const Survey& survey);

/// Each check adds what it finds, unless a problem with that message is there already.
class Findings {
 public:
  void add(Severity severity, Cause why, std::string fix);
  void add(const Warning& warning) { add(Severity::warning, warning.cause, warning.fix); }
  std::vector<Problem> worst_first();

 private:
  std::vector<Problem> problems_;
};

void check_files(Session& session, const Survey& survey, Findings& findings);
void check_packages(Session& session, const Survey& survey, Findings& findings);
void check_relations(Session& session, const Survey& survey, Findings& findings);
void check_toolkits(Context& context, Findings& findings);
void check_variables(Session& session, const Survey& survey, Findings& findings);

}  // namespace nvfind
