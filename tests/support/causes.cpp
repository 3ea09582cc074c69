#include "support/causes.hpp"

#include <map>

namespace nvfind::test {
namespace {

using Facts = std::map<std::string, std::string>;

bool find_cause(const nlohmann::json& node, const Facts& wanted, Facts known) {
  if (node.contains("cause")) {
    for (const auto* object : {&node, &node.at("facts")}) {
      for (const auto& [name, value] : object->items()) {
        if (value.is_string()) known[name] = value;
      }
    }
    const auto holds = [&](const auto& fact) {
      const std::string& value = fact.second;
      return value.ends_with('*') ? known[fact.first].starts_with(value.substr(0, value.size() - 1))
                                  : known[fact.first] == value;
    };
    if (std::ranges::all_of(wanted, holds)) return true;
  }
  for (auto inner = node.begin(); node.is_structured() && inner != node.end(); ++inner) {
    if (find_cause(*inner, wanted, known)) return true;
  }
  return false;
}

std::string line_of(const nlohmann::json& step) {
  std::string line = step.at("action");
  for (const char* key : {"installer", "variable", "value", "path"}) {
    if (step.contains(key)) line += " " + step.at(key).get<std::string>();
  }
  for (const auto& package : step.value("packages", nlohmann::json::array()))
    line += cat(" ", package.at("name").get<std::string>(),
                package.at("range").is_null() ? "" : package.at("range").get<std::string>());
  for (const auto& word : step.value("words", Strings())) line += " " + word;
  return line;
}

}  // namespace

std::string steps_in(const nlohmann::json& document) {
  if (!document.is_structured()) return {};
  std::string all;
  for (const auto& inner : document) all += steps_in(inner);
  if (!document.contains("fix") || !document.contains("cause")) return all;
  const Strings commands = {"pip", "uv", "conda", "export", "unset", "rm", "chmod", "apt-get", "mkdir"};
  Strings texts;
  for (const auto& step : document.at("steps")) {
    all += line_of(step) + "\n";
    const std::string text = step.at("text");
    texts.push_back((texts.empty() ? "" : "then ") + text);
    if (step.at("action") == "manual" && has(commands, split(text, " ").at(0)))
      throw std::runtime_error("a command is left to a person: " + text);
    for (const auto& other : step.value("alternatives", nlohmann::json::array()))
      texts.push_back("or " + other.at("text").get<std::string>());
  }
  if (document.at("fix") != (texts.empty() ? nlohmann::json() : nlohmann::json(join(texts, "; "))))
    throw std::runtime_error("the steps do not give the fix " + document.at("fix").dump());
  return all;
}

bool has_cause(const nlohmann::json& document, const std::string& pattern) {
  Facts wanted;
  std::string name;
  for (const auto& word : split("cause=" + pattern, " ")) {
    const auto equals = static_cast<std::size_t>(std::ranges::find_if_not(word, is_word_char) - word.begin());
    if (equals > 0 && word.substr(equals, 1) == "=" && word.substr(equals, 2) != "==") {
      name = word.substr(0, equals);
      wanted[name] = word.substr(equals + 1);
    } else {
      wanted[name] += " " + word;
    }
  }
  return find_cause(document, wanted, {});
}

std::string fixes_in(const nlohmann::json& document) {
  if (!document.is_structured()) return {};
  std::string all = document.contains("fix") && document.at("fix").is_string()
                        ? document.at("fix").get<std::string>() + "\n"
                        : "";
  for (const auto& inner : document) all += fixes_in(inner);
  return all;
}

}  // namespace nvfind::test
