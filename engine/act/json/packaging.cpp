#include <nvfind/json.hpp>

#include "act/json/common.hpp"

namespace nvfind {
namespace {

using json::array_of;
using json::Json;
using json::or_null;

Json json_of_setting(const Setting& setting) {
  return {{"variable", setting.variable}, {"prepend", setting.directories}};
}

Json json_of_target(const BuildTarget& target) {
  return {{"result", json::of_result(target.result)},
          {"include_directories", target.include_directories},
          {"link_items", target.link_items},
          {"name", target.name}};
}

Json json_of_need(const Need& need) {
  return {{"name", need.name},
          {"file_name", need.file_name},
          {"cuda", or_null(need.cuda)},
          {"driver", need.driver},
          {"shipped", need.shipped},
          {"found", need.path.has_value()},
          {"path", or_null(need.path)},
          {"needed_by", need.needed_by},
          {"pypi", or_null(need.pypi)},
          {"conda", or_null(need.conda)},
          {"wheel_directory", or_null(need.wheel_directory)}};
}

Json json_of_bundled(const BundledFile& file) {
  Json object = {{"path", file.path}};
  json::put_path(object, "source", file.source);
  object["size"] = file.size;
  if (!file.link.empty()) json::put_path(object, "link", file.link);
  return object;
}

Json json_of_omission(const Omission& omission) {
  return json::with_cause({{"request", omission.request},
                           {"reason", to_string(omission.cause)},
                           {"fix", or_null(omission.fix)},
                           {"steps", json::of_steps(omission.steps)}},
                          omission.cause);
}

}  // namespace

std::string to_json(const Settings& settings) {
  return json::document_of({{"settings", array_of(settings.settings, json_of_setting)},
                            {"script", settings.script},
                            {"warnings", json::of_warnings(settings.warnings)}});
}

std::string to_json(const Launch& launch) {
  return json::document_of({{"command", launch.command},
                            {"program", or_null(launch.program)},
                            {"links", launch.links},
                            {"preloads", launch.preloads},
                            {"variables", launch.variables},
                            {"settings", array_of(launch.settings, json_of_setting)},
                            {"warnings", json::of_warnings(launch.warnings)}});
}

std::string to_json(const BuildFlags& flags) {
  Json fields = {
      {"cflags", flags.cflags}, {"libs", flags.libs}, {"targets", array_of(flags.targets, json_of_target)}};
  fields.update(json::of_plan(flags.plan));
  return json::document_of(fields);
}

std::string to_json(const LazyLink& link) {
  const auto of_library = [](const LazyLibrary& each) {
    return Json{{"name", each.name},
                {"path", each.path},
                {"request", each.request},
                {"functions", each.functions},
                {"fails_softly", each.fails_softly}};
  };
  return json::document_of({{"lazy", array_of(link.libraries, of_library)},
                            {"cuda", or_null(link.cuda)},
                            {"targets", array_of(link.targets, json_of_target)},
                            {"warnings", json::of_warnings(link.warnings)}});
}

std::string to_json(const Scan& scan, const std::optional<std::string>& formatted) {
  return json::document_of({{"target", scan.target},
                            {"scanned", scan.files},
                            {"cuda", or_null(scan.cuda)},
                            {"needs", array_of(scan.needs, json_of_need)},
                            {"may_open", array_of(scan.may_open, json_of_need)},
                            {"formatted", or_null(formatted)},
                            {"warnings", json::of_warnings(scan.warnings)}});
}

std::string to_json(const Toolkit& toolkit) {
  Json fields;
  json::put_path(fields, "directory", toolkit.directory);
  Plan set;
  set.files = toolkit.files;
  fields.update({{"state", to_string(toolkit.state)},
                 {"cuda", or_null(toolkit.cuda)},
                 {"compiler", or_null(toolkit.compiler)},
                 {"files", json::of_plan(set).at("files")},
                 {"contents", array_of(toolkit.contents, json_of_bundled)},
                 {"left_out", array_of(toolkit.left_out, json_of_omission)},
                 {"missing", array_of(toolkit.missing, json_of_omission)},
                 {"variables", toolkit.variables},
                 {"settings", array_of(toolkit.settings, json_of_setting)},
                 {"script", toolkit.script},
                 {"warnings", json::of_warnings(toolkit.warnings)}});
  return json::document_of(fields);
}

std::string to_json(const Bundle& bundle) {
  return json::document_of({{"directory", bundle.directory},
                            {"written", bundle.written},
                            {"contents", array_of(bundle.files, json_of_bundled)},
                            {"left_out", bundle.left_out},
                            {"unused", array_of(bundle.unused,
                                                [](const BundledFile& file) {
                                                  return Json{{"source", file.source}, {"size", file.size}};
                                                })},
                            {"warnings", json::of_warnings(bundle.warnings)}});
}

}  // namespace nvfind
