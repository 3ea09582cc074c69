#include "act/json/common.hpp"

#include "base/text.hpp"

namespace nvfind::json {

std::string document_of(const Json& fields) {
  Json document = {{"format", format}};
  document.update(fields);
  // As ASCII: JSON itself would let DEL and the C1 controls through to a terminal.
  return document.dump(2, ' ', true, Json::error_handler_t::replace);
}

Json parse_object(const std::string& text) {
  constexpr int deepest = 32;
  Json document = Json::parse(
      text,
      [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        if (depth > deepest) throw std::invalid_argument("it is nested deeper than 32");
        return true;
      },
      false);
  if (!document.is_object()) throw std::invalid_argument("it is not one whole JSON object in UTF-8");
  if (document.at("format") != json::format)
    throw std::invalid_argument(cat("it is in format ", document.at("format").dump(),
                                    ", and this nvfind reads format ", json::format));
  if (document.contains("error"))
    throw std::invalid_argument("it holds the error of the command that was to save it");
  return document;
}

void put_path(Json& object, const std::string& key, const std::string& path) {
  object[key] = path;
  using Handler = Json::error_handler_t;
  if (object[key].dump(-1, ' ', false, Handler::ignore) == object[key].dump(-1, ' ', false, Handler::replace))
    return;
  std::string digits;
  for (const char c : path) digits += hex_of(c);
  object[key + "_bytes"] = digits;
}

Json with_cause(Json object, const Cause& cause) {
  object["cause"] = cause ? Json(to_string(cause.code)) : Json();
  object["facts"] = Json::object();
  for (const auto& [name, value] : cause.facts) object["facts"][name] = value;
  object["grounds"] =
      array_of(cause.grounds, [](const Cause& ground) { return with_cause(Json::object(), ground); });
  return object;
}

Json of_warnings(const std::vector<Warning>& warnings) {
  return array_of(warnings, [](const Warning& warning) -> Json {
    return with_cause(
        {{"code", warning.code},
         {"message", warning.fix.empty() ? warning.message : cat(warning.message, before_fix, warning.fix)},
         {"fix", or_null(warning.fix)},
         {"steps", of_steps(warning.steps)}},
        warning.cause);
  });
}

Json of_problem(const Problem& problem) {
  return with_cause({{"severity", to_string(problem.severity)},
                     {"code", problem.code},
                     {"message", problem.message},
                     {"fix", problem.fix},
                     {"steps", of_steps(problem.steps)}},
                    problem.cause);
}

Json of_layer(const LayerInfo& layer) {
  return {{"role", layer.role}, {"directory", layer.directory}, {"version", or_null(layer.version)}};
}

Json of_result(const Result& result) {
  return {
      {"name", result.name},           {"kind", to_string(result.kind)},     {"path", result.path},
      {"found_via", result.found_via}, {"version", or_null(result.version)}, {"cuda", or_null(result.cuda)}};
}

}  // namespace nvfind::json
