// Every entry resolved on its own, with every place looked in: what the checks of a diagnosis work from.
#pragma once

#include <nvfind/diagnosis.hpp>

#include "base/findings.hpp"
#include "decide/plan/resolve.hpp"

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

std::vector<Taken> list_taken(Context& context, const Survey& survey);
PythonInfo describe_python(Context& context, const Survey& survey);
/// Once all else has been read.
std::map<std::string, std::string> variables_read(Context& context);

void find_file_problems(Session& session, const Survey& survey, Findings& findings);
void find_framework_problems(Session& session, bool has_driver, Findings& findings);
void find_machine_problems(Session& session, const Survey& survey, Findings& findings);
void find_new_majors(Context& context, const Survey& survey, Findings& findings);
/// Returns the packages that state needs.
Strings find_need_problems(Session& session, const Survey& survey, Findings& findings);
void find_package_problems(Session& session, const Survey& survey, Findings& findings);
void find_relation_problems(Session& session, const Survey& survey, Findings& findings);
void find_toolkit_problems(Context& context, Findings& findings);
void find_variable_problems(Session& session, const Survey& survey, Findings& findings);

}  // namespace nvfind
