// Files that each pass alone, and break a relation when they are asked for together.
#include "act/doctor/survey.hpp"
#include "decide/plan/relations.hpp"

namespace nvfind {

void find_relation_problems(Session& session, const Survey& survey, Findings& findings) {
  std::vector<const Candidate*> winners;
  for (const Surveyed& item : survey) {
    if (item.winner != nullptr) winners.push_back(item.winner);
  }
  Strings fixes;
  for (const Tie& tie : ties_among(winners)) {
    if (tie.holds()) continue;
    const auto request_for = [](const Candidate* file) {
      return Request{file->subject.part->kind, file->subject.entry->name};
    };
    const Attempt together = resolve_requests(session, {request_for(tie.own), request_for(tie.other)});
    for (const Warning& warning : together.plan ? together.plan->warnings : std::vector<Warning>()) {
      if (!has_code(warning, WarningCode::relation_broken) || has(fixes, warning.fix)) continue;
      fixes.push_back(warning.fix);
      findings.add(warning);
    }
  }
}

}  // namespace nvfind
