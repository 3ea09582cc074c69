#include "act/doctor/diagnose.hpp"

#include <nvfind/text.hpp>
#include "act/doctor/survey.hpp"
#include "base/fault.hpp"
#include "decide/plan/advice.hpp"
#include "decide/plan/machine.hpp"
#include "read/validate/validate.hpp"

namespace nvfind {
namespace {

std::optional<std::string> text_if_known(const Version& version) {
  return version ? std::optional(version.text) : std::nullopt;
}

DriverInfo check_driver(Session& session, const Survey& survey, Findings& findings) {
  const SearchRules& rules = session.context.catalog.rules();
  const Version& module = session.context.machine.module();
  const auto item = std::ranges::find_if(survey, [&](const Surveyed& each) {
    return each.subject.entry != nullptr && each.subject.part->driver &&
           lower(each.subject.entry->name) == lower(rules.driver_entry);
  });
  const Candidate* library = item != survey.end() ? item->winner : nullptr;
  if (library != nullptr && library->is_stub) library = nullptr;
  const Version& version = driver_version(session.context.machine, library);

  DriverInfo driver{{}, text_if_known(version), text_if_known(module), {}};
  if (library != nullptr) driver.path = library->path;
  if (version) driver.cuda_majors = rules.known_majors(session.majors_run_by(version));
  // A library that is too old is a problem of its own, with another fix.
  if (module && library == nullptr && item != survey.end() &&
      std::ranges::count(item->looks(), Flaw::old_driver, &Look::flaw) == 0)
    findings.add(Severity::error, cause<Why::module_alone>(module.text),
                 Advice(session).to_install({item->subject, {}}));
  return driver;
}

/// The bundled layer is left to the survey, which reads all of it that counts.
void check_catalog(const Layers& layers, Findings& findings) {
  for (const Warning& warning : layers.warnings) findings.add(warning);
  const Validation validation =
      validate_layers(layers, [](const Layer& layer) { return layer.role() != LayerRole::bundled; });
  for (const Warning& warning : validation.warnings)
    findings.add(Severity::warning, warning.cause, warning.fix.empty() ? "correct the file" : warning.steps);
  for (const CatalogProblem& problem : validation.problems) {
    findings.add(Severity::error, without_hints(cause_of(problem)), step::validate_catalog());
  }
  const auto bundled = std::ranges::find(layers.stack, LayerRole::bundled, &Layer::role);
  if (bundled != layers.stack.begin()) {
    findings.add(Severity::warning,
                 cause<Why::update_is_old>(
                     cause<Why::older_than_bundled>(layers.stack[0].version().text, bundled->version().text)),
                 "install a newer one with `nvfind catalog install`");
  }
}

}  // namespace

Diagnosis diagnose_machine(Options options, Catalog& catalog, const std::optional<Error>& plan_fault) {
  options.follow_packages = true;
  Session session(options, catalog,
                  {.depth = Depth::companions, .detail = Detail::survey, .is_for_environment = true});
  Findings findings;
  Diagnosis diagnosis;
  diagnosis.catalog = describe_layers(catalog.layers());
  check_catalog(catalog.layers(), findings);
  if (!options.plan.empty()) {
    findings.add(
        plan_fault ? Severity::error : Severity::warning,
        plan_fault ? cause<Why::plan_unusable>(plan_fault->cause()) : cause<Why::plan_in_use>(options.plan),
        step::unset("NVFIND_PLAN"));
  }
  const auto fault = fault_of([&] {
    asked_cuda(session.context);
    const Survey survey = take_survey(session);
    diagnosis.installations = list_installations(session, survey);
    diagnosis.driver = check_driver(session, survey, findings);
    find_package_problems(session, survey, findings);
    const Strings owners = find_need_problems(session, survey, findings);
    find_framework_problems(session, diagnosis.driver.path || diagnosis.driver.kernel_module, findings);
    std::vector<Cause> checked = {cause<Why::entries_judged>()};
    if (!owners.empty()) checked.push_back(cause<Why::needs_judged>(join_some(owners, 6)));
    diagnosis.coverage = {notes_of(checked),
                          notes_of({cause<Why::programs_unseen>(), cause<Why::gpu_unjudged>()})};
    find_toolkit_problems(session.context, findings);
    find_file_problems(session, survey, findings);
    find_relation_problems(session, survey, findings);
    find_variable_problems(session, survey, findings);
  });
  if (fault) {
    const bool is_usage = fault->code() == ErrorCode::usage;
    if (is_usage && !options.cuda.empty()) throw Error(*fault);
    findings.add(Severity::error,
                 is_usage ? cause<Why::variable_refused>(fault->cause()) : without_hints(fault->cause()),
                 is_usage ? step::unset("NVFIND_CUDA") : step::validate_catalog());
  }
  diagnosis.problems = findings.worst_first();
  return diagnosis;
}

}  // namespace nvfind
