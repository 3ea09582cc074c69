// Installations of a CUDA that the catalog does not know yet.
#include "act/doctor/survey.hpp"
#include "base/path.hpp"
#include "decide/inspect/undeclared.hpp"
#include "decide/plan/user_toolkit.hpp"
#include "read/search/sites.hpp"

namespace nvfind {

void find_new_majors(Context& context, const Survey& survey, Findings& findings) {
  const auto add = [&](const std::string& root, Majors majors) {
    if (const auto warning = unknown_major(context, root, majors)) findings.add(*warning);
  };
  Strings roots = named_roots(context);
  if (const std::string conda = active_conda(context); !conda.empty())
    add_once(roots, context.files.real(conda));
  for (const Surveyed& item : survey) {
    if (item.subject.entry == nullptr) continue;
    if (const auto warning = unknown_major_among(context, item.subject, item.looks())) findings.add(*warning);
    for (const Candidate* file : item.candidates) {
      if (!file->subject.part->driver) add_once(roots, file->installation);
    }
  }
  for (const auto& root : roots) add(root, context.installations.cuda_of(root).majors);
  // No search meets the wheels of such a major, so only their records tell.
  const Strings patterns = context.catalog.python_patterns("python_wheels");
  for (const auto& site : active_sites(context)) {
    for (const auto& record : package_names(context.files, site))
      add(site, major_of_packages({record}, patterns).cuda);
  }
}

}  // namespace nvfind
