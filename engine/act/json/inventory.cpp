#include <nvfind/json.hpp>

#include "act/json/common.hpp"
#include "read/packages/package_records.hpp"

namespace nvfind {
namespace {

using json::Json;

Json json_of_inventoried(const InventoryFile& file) {
  Json object = {{"name", file.name}, {"kind", file.kind ? Json(to_string(*file.kind)) : Json()}};
  json::put_path(object, "path", file.path);
  const auto& package = file.package;
  object.update({{"version", json::or_null(file.version)},
                 {"cuda", json::or_null(file.cuda)},
                 {"package", package ? Json{{"type", package->type},
                                            {"name", package->name},
                                            {"version", json::or_null(package->version)},
                                            {"url", package->url}}
                                     : Json()},
                 {"copy", json::or_null(file.copy)},
                 {"taken", file.is_taken},
                 {"size", file.size},
                 {"fault", json::or_null(to_string(file.fault))}});
  return object;
}

Json component_of(const InventoryFile& file) {
  const char* type = file.kind == Kind::program ? "application" : "library";
  Json component = {
      {"type", file.kind ? type : "file"}, {"bom-ref", cat(file.name, ":", file.path)}, {"name", file.name}};
  if (file.version) component["version"] = *file.version;
  component["purl"] =
      file.package ? file.package->url : package_url("generic", file.name, file.version.value_or(""));
  if (file.sha256) component["hashes"].push_back({{"alg", "SHA-256"}, {"content", *file.sha256}});
  component["evidence"]["occurrences"].push_back({{"location", file.path}});
  for (const auto& [name, value] : {std::pair{"nvfind:cuda", file.cuda}, {"nvfind:copy", file.copy}}) {
    if (value) component["properties"].push_back({{"name", name}, {"value", *value}});
  }
  return component;
}

}  // namespace

std::string to_json(const Inventory& inventory) {
  return json::document_of({{"inventory", json::array_of(inventory.files, json_of_inventoried)},
                            {"warnings", json::of_warnings(inventory.warnings)}});
}

std::string to_cyclonedx(const Inventory& inventory) {
  Json bill = {{"bomFormat", "CycloneDX"}, {"specVersion", "1.5"}, {"version", 1}};
  bill["metadata"]["tools"]["components"].push_back(
      {{"type", "application"}, {"name", "nvfind"}, {"version", NVFIND_VERSION}});
  bill["components"] = json::array_of(inventory.files, component_of);
  return bill.dump(2, ' ', true, Json::error_handler_t::replace);
}

}  // namespace nvfind
