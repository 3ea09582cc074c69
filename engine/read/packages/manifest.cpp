#include "read/packages/manifest.hpp"

#include <nlohmann/json.hpp>

namespace nvfind {

std::map<std::string, std::string> parse_manifest(const std::string& json) {
  const auto document = nlohmann::json::parse(json, nullptr, false);
  std::map<std::string, std::string> versions;
  if (!document.is_object()) return versions;
  for (const auto& [name, component] : document.items()) {
    const auto version = component.find("version");
    if (version != component.end() && version->is_string()) versions[name] = version->get<std::string>();
  }
  return versions;
}

std::string manifest_text(const std::map<std::string, std::string>& versions) {
  auto document = nlohmann::json::object();
  for (const auto& [name, version] : versions) document[name] = {{"name", name}, {"version", version}};
  return document.dump(2, ' ', true, nlohmann::json::error_handler_t::replace) + "\n";
}

}  // namespace nvfind
