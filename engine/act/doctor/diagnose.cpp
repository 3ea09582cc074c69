#include "act/doctor/diagnose.hpp"

#include <nvfind/text.hpp>
#include "act/doctor/probe.hpp"
#include "act/doctor/survey.hpp"
#include "base/fault.hpp"
#include "decide/check/gpu_access.hpp"
#include "decide/check/system_info.hpp"
#include "decide/plan/advice.hpp"
#include "decide/plan/machine.hpp"
#include "read/search/gpus.hpp"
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
  const Version version = driver_version(session.context, library);

  DriverInfo driver{{}, text_if_known(version), text_if_known(module), {}};
  driver.is_stated = version && version.text == session.context.machine.stated().driver.text;
  if (library != nullptr) driver.path = library->path;
  if (version) driver.cuda_majors = rules.known_majors(session.majors_run_by(version));
  // A library that is too old is a problem of its own, with another fix.
  const auto lacks_nodes = [](const Obstacle& each) { return each.why.code == Why::node_missing; };
  if (module && library == nullptr && item != survey.end() && !driver.is_stated &&
      std::ranges::none_of(obstacles_to_gpus(session.context), lacks_nodes) &&
      std::ranges::count(item->looks(), Flaw::old_driver, &Look::flaw) == 0)
    findings.add(Severity::error, cause<Why::module_alone>(module.text),
                 Advice(session).to_install({item->subject, {}}));
  return driver;
}

std::optional<std::vector<GpuInfo>> list_gpus(Context& context, const Probe& probe) {
  const std::vector<Gpu>& stated = context.machine.stated().gpus;
  const auto known = [](const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
  };
  std::vector<GpuInfo> gpus;
  const auto add = [&](const std::vector<Gpu>& more, const char* found_via) {
    for (const Gpu& gpu : gpus.empty() ? more : std::vector<Gpu>())
      gpus.push_back({known(gpu.capability != 0 ? capability_name(gpu.capability) : ""), known(gpu.name),
                      known(gpu.address), known(gpu.device_id), known(gpu.kernel_driver), found_via});
  };
  add(stated, "stated");
  add(probe.gpus, "probe");
  add(all_gpus(context.seen), "files");
  return gpus.empty() && !has_no_gpu(context) ? std::nullopt : std::optional(gpus);
}

Coverage coverage_of(Context& context, const Strings& owners, const Probe& probe, const DriverInfo& driver) {
  std::vector<Cause> checked = {cause<Why::entries_judged>()};
  std::vector<Cause> unchecked = {cause<Why::programs_unseen>()};
  if (!owners.empty()) checked.push_back(cause<Why::needs_judged>(join_some(owners, 6)));
  Strings gpus;
  for (const Gpu& gpu : context.machine.gpus()) gpus.push_back(gpu.label());
  if (gpus.empty()) unchecked.push_back(cause<Why::gpu_unjudged>());
  if (!gpus.empty())
    checked.push_back(cause<Why::gpus_judged>(join(gpus, ", "), driver.version.value_or("")));
  if (probe.has_started) checked.push_back(cause<Why::driver_asked>(probe.cuda));
  if (driver.path && !context.options.probe && !context.files.has_sysroot() && !driver.is_stated)
    unchecked.push_back(cause<Why::driver_unasked>());
  return {notes_of(checked), notes_of(unchecked)};
}

/// The GPUs that the driver gives are those that programs get.
Probe take_probe(const Session& session) {
  Session asking(session, {.detail = Detail::brief});
  Probe probe = probe_driver(asking);
  const std::vector<Gpu>& shown = present_gpus(*session.seen);
  const auto is_unknown = [](const Gpu& gpu) { return gpu.capability == 0; };
  if (!probe.gpus.empty() && (shown.empty() || std::ranges::any_of(shown, is_unknown)))
    session.seen->gpus = probe.gpus;
  return probe;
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
  diagnosis.system = describe_system(session.context);
  check_catalog(catalog.layers(), findings);
  if (!options.plan.empty()) {
    findings.add(
        plan_fault ? Severity::error : Severity::warning,
        plan_fault ? cause<Why::plan_unusable>(plan_fault->cause()) : cause<Why::plan_in_use>(options.plan),
        step::unset("NVFIND_PLAN"));
  }
  const auto fault = fault_of([&] {
    require_readable_options(session.context);
    const Probe probe = options.probe ? take_probe(session) : Probe();
    present_gpus(*session.seen);  // Even with no driver.
    const Survey survey = take_survey(session);
    diagnosis.installations = list_installations(session, survey);
    diagnosis.driver = check_driver(session, survey, findings);
    find_package_problems(session, survey, findings);
    const Strings owners = find_need_problems(session, survey, findings);
    find_framework_problems(session, diagnosis.driver.path || diagnosis.driver.kernel_module, findings);
    find_machine_problems(session, survey, findings);
    if (probe.failure) findings.add(Severity::error, probe.failure->cause, probe.failure->steps);
    diagnosis.gpus = list_gpus(session.context, probe);
    diagnosis.coverage = coverage_of(session.context, owners, probe, diagnosis.driver);
    find_new_majors(session.context, survey, findings);
    find_toolkit_problems(session.context, findings);
    find_file_problems(session, survey, findings);
    find_relation_problems(session, survey, findings);
    find_variable_problems(session, survey, findings);
    diagnosis.libraries = list_taken(session.context, survey);
    diagnosis.python = describe_python(session.context, survey);
    diagnosis.variables = variables_read(session.context);
  });
  if (fault) {
    const Cause& why = fault->cause();
    const std::string given_by = why.fact("given_by");
    const bool is_variable = given_by.starts_with("NVFIND_");
    if (!is_variable && fault->code() != ErrorCode::bad_catalog && !given_by.starts_with('\''))
      throw Error(*fault);
    findings.add(Severity::error, is_variable ? cause<Why::variable_refused>(why) : without_hints(why),
                 is_variable ? step::unset(given_by) : step::validate_catalog());
  }
  diagnosis.problems = findings.worst_first();
  return diagnosis;
}

}  // namespace nvfind
