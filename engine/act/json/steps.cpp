#include "act/json/common.hpp"

namespace nvfind::json {
namespace {

constexpr std::array step_texts = {std::pair{"installer", &FixStep::installer},
                                   std::pair{"mode", &FixStep::mode},
                                   std::pair{"variable", &FixStep::variable},
                                   std::pair{"value", &FixStep::value}, std::pair{"path", &FixStep::path}};

}  // namespace

Json of_steps(const std::vector<FixStep>& steps) {
  return array_of(steps, [](const FixStep& step) {
    Json object = {{"action", to_string(step.action)}, {"text", to_string(step)}};
    for (const auto& [key, member] : step_texts) {
      if (!(step.*member).empty()) object[key] = step.*member;
    }
    for (const Package& package : step.packages)
      object["packages"].push_back({{"name", package.name}, {"range", or_null(package.range)}});
    if (!step.words.empty()) object["words"] = step.words;
    if (step.is_for_powershell) object["powershell"] = true;
    if (!step.alternatives.empty()) object["alternatives"] = of_steps(step.alternatives);
    return object;
  });
}

Fix steps_from(const Json& array) {
  Fix fix;
  for (const Json& object : array) {
    FixStep& step = fix.emplace_back();
    for (int i = 0; i < static_cast<int>(Action::manual); ++i) {
      if (object.at("action").get<std::string>() == to_string(static_cast<Action>(i)))
        step.action = static_cast<Action>(i);
    }
    if (step.action == Action::manual) step.note = object.at("text");
    for (const auto& [key, member] : step_texts) step.*member = object.value(key, "");
    for (const Json& package : object.value("packages", Json::array()))
      step.packages.push_back({package.at("name"), package.at("range").is_null() ? "" : package.at("range")});
    step.words = object.value("words", std::vector<std::string>());
    step.is_for_powershell = object.value("powershell", false);
    step.alternatives = steps_from(object.value("alternatives", Json::array()));
  }
  return fix;
}

}  // namespace nvfind::json
