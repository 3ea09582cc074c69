// What the active environment's packages need, and will not get.
#include "act/doctor/survey.hpp"
#include "base/path.hpp"
#include "decide/check/check.hpp"
#include "decide/check/given.hpp"
#include "decide/inspect/stated.hpp"
#include "decide/plan/advice.hpp"

namespace nvfind {
namespace {

class NeedChecks {
 public:
  NeedChecks(Session& session, Findings& findings) : session_(session), findings_(findings) {}

  void check(const Surveyed& item) {
    for (const StatedNeed& need : needs_of_environment(context_, item.subject)) {
      add_once(owners, need.owner->label());
      const auto is_on_library_path = [&](const Candidate* file) {
        return file->info != nullptr && against_need(need, *file) &&
               is_about(need, item.subject, file->soname) &&
               std::ranges::any_of(library_path_, [&](const auto& directory) {
                 return context_.files.same_file(directory, file->directory);
               });
      };
      if (std::ranges::any_of(item.candidates, is_on_library_path)) add_once(suspects_, need.owner);
      const auto main = context_.catalog.subject_of_package(need.package.name);
      if (!need.is_optional && main && main->name == item.subject.entry->name && main->kind == Kind::library)
        check_presence(item, need);
    }
  }

  /// Whether such a file really gets in the way depends on the package's run paths.
  void check_suspects() {
    BinaryCollector collector(context_.files);
    for (const StatedPackage* package : suspects_) collect_package(context_, package->record, collector);
    collector.keep_only(context_.target.platform);
    for (const Problem& problem : check_binaries(session_, collector).problems) {
      if (problem.severity == Severity::error && flaw_of(problem.cause) == Flaw::requirement)
        findings_.add(problem.severity, problem.cause, problem.steps);
    }
  }

  Strings owners;

 private:
  void check_presence(const Surveyed& item, const StatedNeed& need) {
    const auto meets_it = [&](const Candidate* file) { return !against_need(need, *file); };
    // If the package is recorded, its damage is told by itself.
    const Fix fix = to_meet(context_, need);
    if (fix.empty() || std::ranges::any_of(item.candidates, meets_it) ||
        !told_.insert(need.package.name).second)
      return;
    const auto of_major = std::ranges::find_if(
        item.candidates, [&](const Candidate* file) { return file->cuda.majors.meets(need.cuda); });
    findings_.add(Severity::error,
                  of_major != item.candidates.end()
                      ? cause<Why::about_path>((*of_major)->path, against_need(need, **of_major))
                      : cause<Why::need_absent>(item.subject.request(), need.why()),
                  fix);
  }

  Session& session_;
  Context& context_ = session_.context;
  Findings& findings_;
  Strings library_path_ = context_.loader.path_directories();
  std::vector<const StatedPackage*> suspects_;
  std::set<std::string> told_;
};

}  // namespace

Strings find_need_problems(Session& session, const Survey& survey, Findings& findings) {
  NeedChecks checks(session, findings);
  for (const Surveyed& item : survey) {
    if (item.subject.entry != nullptr && item.subject.part->kind == Kind::library) checks.check(item);
  }
  checks.check_suspects();
  return checks.owners;
}

}  // namespace nvfind
