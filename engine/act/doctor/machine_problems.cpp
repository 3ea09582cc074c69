// What stands between the installed packages and the machine's GPUs, driver and compiler.
#include "act/doctor/survey.hpp"
#include "decide/check/check.hpp"
#include "decide/check/compilers.hpp"
#include "decide/check/given.hpp"
#include "decide/check/gpu_access.hpp"
#include "decide/check/host_compiler.hpp"
#include "decide/fixes/option_words.hpp"

namespace nvfind {
namespace {

void check_lead(Session& session, Findings& findings) {
  const Lead& lead = session.lead();
  const Version& driver = session.context.machine.driver().version;
  if (lead.cuda.meets(session.majors_run_by(driver))) return;
  findings.add(Severity::error, cause<Why::package_outruns_driver>(driver.text, lead.why),
               session.driver_too_old({}, lead.cuda, driver).steps);
}

void check_frameworks_code(Session& session, Findings& findings) {
  Context& context = session.context;
  BinaryCollector collector(context.files);
  for (const auto& [framework, package] : installed_frameworks(context))
    collect_package(context, package->record, collector);
  collector.keep_only(context.target.platform);
  if (collector.binaries.empty()) return;
  for (const Problem& problem : check_binaries(session, collector).problems) {
    if (flaw_of(problem.cause) == Flaw::gpu) findings.add(problem.severity, problem.cause, problem.steps);
  }
}

void check_host_compiler(Session& session, const Survey& survey, Findings& findings) {
  const std::string name = session.context.catalog.tree_rules().compiler;
  Strings include_directories;
  const Candidate* compiler = nullptr;
  for (const Surveyed& item : survey) {
    if (item.winner != nullptr && item.subject.entry->name == name &&
        item.subject.part->kind == Kind::program)
      compiler = item.winner;
  }
  if (compiler == nullptr) return;
  for (const Surveyed& item : survey) {
    for (const Candidate* file : item.candidates) {
      if (item.subject.part->kind == Kind::headers && file->installation == compiler->installation)
        add_once(include_directories, file->path);
    }
  }
  const HostCompiler host = host_compiler_for(session, compiler->path, include_directories);
  for (const Warning& warning : host.warnings) findings.add(warning);
  if (!host.passed_over) return;
  Fix fix;
  for (const auto& [variable, value] : host.variables) fix.push_back(step::set(variable, value));
  findings.add(Severity::warning, host.passed_over, fix);
}

}  // namespace

void find_machine_problems(Session& session, const Survey& survey, Findings& findings) {
  Context& context = session.context;
  for (const Obstacle& each : obstacles_to_gpus(context)) findings.add(each.severity, each.why, each.fix);
  if (context.machine.driver().version && !context.machine.stated().driver && has_no_gpu(context))
    findings.add(Severity::warning, cause<Why::no_gpu>(), how_to_get_gpu);
  check_lead(session, findings);
  if (!context.machine.gpus().empty()) check_frameworks_code(session, findings);
  check_host_compiler(session, survey, findings);
}

}  // namespace nvfind
