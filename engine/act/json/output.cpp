#include <nvfind/json.hpp>
#include <nvfind/repair.hpp>

#include "act/json/common.hpp"

namespace nvfind {
namespace {

using json::array_of;
using json::document_of;
using json::Json;
using json::or_null;
using json::with_cause;

Json json_of_error(const Error& error) {
  return with_cause({{"code", to_string(error.code())},
                     {"message", error.what()},
                     {"fix", or_null(error.fix())},
                     {"steps", json::of_steps(error.steps())}},
                    error.cause());
}

Json json_of_look(const Look& look) {
  return with_cause({{"source", look.source},
                     {"found_via", look.found_via},
                     {"place", or_null(look.place)},
                     {"path", or_null(look.path)},
                     {"outcome", to_string(look.outcome)},
                     {"flaw", look.flaw == Flaw::none ? Json() : Json(to_string(look.flaw))},
                     {"reason", or_null(look.reason)}},
                    look.cause);
}

Json json_of_search(const Search& search) {
  return {{"name", search.name},
          {"kind", to_string(search.kind)},
          {"file_names", search.file_names},
          {"looks", array_of(search.looks, json_of_look)}};
}

Json json_of_listing(const Listing& listing) {
  const Result result = listing.result.value_or(Result());
  return {{"name", listing.name},
          {"kind", listing.kind ? Json(to_string(*listing.kind)) : Json()},
          {"description", or_null(listing.description)},
          {"found", listing.result.has_value()},
          {"path", or_null(result.path)},
          {"found_via", or_null(result.found_via)},
          {"version", or_null(result.version)},
          {"cuda", or_null(result.cuda)},
          {"error", listing.error ? json_of_error(*listing.error) : Json()},
          {"warnings", json::of_warnings(listing.warnings)}};
}

Json json_of_installation(const InstallationInfo& each) {
  return {{"root", each.root}, {"found_via", each.found_via}, {"cuda", or_null(each.cuda)},
          {"wins", each.wins}, {"shadowed", each.shadowed},   {"shadows", each.shadows}};
}

Json json_of_checked(const CheckedFile& file) {
  return with_cause(
      {{"name", file.name},
       {"asked_as", file.asked_as},
       {"asked_by", or_null(file.asked_by)},
       {"program", file.program},
       {"pid", file.pid ? Json(*file.pid) : Json()},
       {"path", or_null(file.path)},
       {"version", or_null(file.version)},
       {"cuda", or_null(file.cuda)},
       {"needs", file.needs},
       {"may_open", file.may_open},
       {"copy", or_null(file.copy)},
       {"gpu_code",
        file.gpu_code ? Json{{"cubins", file.gpu_code->cubins}, {"ptx", file.gpu_code->ptx}} : Json()},
       {"reason", or_null(to_string(file.cause))}},
      file.cause);
}

Json json_of_coverage(const Coverage& coverage) {
  const auto of_note = [](const Note& note) { return with_cause({{"message", note.message}}, note.cause); };
  return {{"checked", array_of(coverage.checked, of_note)},
          {"unchecked", array_of(coverage.unchecked, of_note)}};
}

Json json_of_needs(const MachineNeeds& needs) {
  const auto of_gpu = [](const ServedGpu& gpu) {
    return Json{{"name", gpu.name}, {"driver", gpu.driver}, {"by_ptx", gpu.by_ptx}};
  };
  return {{"gpus", array_of(needs.gpus, of_gpu)}, {"driver", needs.driver}};
}

Json json_of_gpu(const GpuInfo& gpu) {
  return {{"capability", or_null(gpu.capability)},
          {"name", or_null(gpu.name)},
          {"address", or_null(gpu.address)},
          {"device_id", or_null(gpu.device_id)},
          {"kernel_driver", or_null(gpu.kernel_driver)},
          {"found_via", gpu.found_via}};
}

Json json_of_system(const SystemInfo& system) {
  return {{"nvfind", system.nvfind},           {"target", system.target},
          {"os", or_null(system.os)},          {"kernel", or_null(system.kernel)},
          {"glibc", or_null(system.glibc)},    {"home", or_null(system.home)},
          {"sysroot", or_null(system.sysroot)}};
}

Json json_of_python(const PythonInfo& python) {
  const auto of_package = [](const CudaPackage& each) {
    return Json{{"name", each.name},
                {"version", each.version},
                {"cuda", or_null(each.cuda)},
                {"type", each.is_conda ? "conda" : "pypi"},
                {"in_catalog", each.is_in_catalog}};
  };
  return {{"version", or_null(python.version)},
          {"sites", python.sites},
          {"packages", array_of(python.packages, of_package)}};
}

Json json_of_repair(const std::vector<Problem>& problems, const std::string& target) {
  const Repair repair = repair_for(problems, target);
  const auto of_step = [](const RepairStep& each) {
    return Json{
        {"step", json::of_steps({each.step})[0]}, {"reasons", each.reasons}, {"by_hand", each.is_for_person}};
  };
  return {{"steps", array_of(repair.steps, of_step)}, {"script", repair.script}};
}

Json json_of_check(const Check& check) {
  return {{"target", check.target},
          {"checked", check.checked},
          {"files", array_of(check.files, json_of_checked)},
          {"problems", array_of(check.problems, json::of_problem)},
          {"coverage", json_of_coverage(check.coverage)},
          {"machine_needs", check.needs ? json_of_needs(*check.needs) : Json()},
          {"system", json_of_system(check.system)},
          {"repair", json_of_repair(check.problems, check.target)}};
}

Json json_of_catalog_problem(const CatalogProblem& problem) {
  return {{"file", problem.file},
          {"line", problem.line},
          {"column", problem.column},
          {"message", problem.message},
          {"text", problem.text}};
}

}  // namespace

std::string to_json(const Check& check) { return document_of(json_of_check(check)); }

std::string to_json(const Trace& trace) {
  Json fields = json_of_check(trace.check);
  fields.update(
      {{"exit_code", trace.exit_code}, {"signal", trace.signal != 0 ? Json(trace.signal) : Json()}});
  return document_of(fields);
}

std::string to_json(const Validation& validation) {
  Json fields = {{"files_checked", validation.files},
                 {"problems", array_of(validation.problems, json_of_catalog_problem)},
                 {"warnings", json::of_warnings(validation.warnings)}};
  if (!validation.problems.empty()) fields["error"] = json_of_error(validation.error());
  return document_of(fields);
}

std::string to_json(const std::vector<LayerInfo>& layers) {
  return document_of({{"catalog", array_of(layers, json::of_layer)}});
}

std::string to_json(const Error& error) { return document_of({{"error", json_of_error(error)}}); }

std::string to_json(const Attempt& attempt) {
  Json fields = Json::object();
  if (attempt.plan) fields = json::of_plan(*attempt.plan);
  if (attempt.error) fields["error"] = json_of_error(*attempt.error);
  fields["searches"] = array_of(attempt.record(), json_of_search);
  return document_of(fields);
}

std::string to_json(const std::vector<Listing>& listings) {
  return document_of({{"entries", array_of(listings, json_of_listing)}});
}

std::string to_json(const Diagnosis& diagnosis) {
  const DriverInfo& driver = diagnosis.driver;
  return document_of({{"driver",
                       {{"path", or_null(driver.path)},
                        {"version", or_null(driver.version)},
                        {"kernel_module", or_null(driver.kernel_module)},
                        {"cuda_majors", driver.cuda_majors},
                        {"stated", driver.is_stated}}},
                      {"gpus", diagnosis.gpus ? array_of(*diagnosis.gpus, json_of_gpu) : Json()},
                      {"catalog", array_of(diagnosis.catalog, json::of_layer)},
                      {"installations", array_of(diagnosis.installations, json_of_installation)},
                      {"problems", array_of(diagnosis.problems, json::of_problem)},
                      {"coverage", json_of_coverage(diagnosis.coverage)},
                      {"system", json_of_system(diagnosis.system)},
                      {"python", json_of_python(diagnosis.python)},
                      {"libraries", array_of(diagnosis.libraries, json::of_result)},
                      {"variables", diagnosis.variables},
                      {"repair", json_of_repair(diagnosis.problems, diagnosis.system.target)}});
}

}  // namespace nvfind
