#include "act/json/saved_trace.hpp"

#include "act/json/common.hpp"
#include "read/system/files.hpp"

namespace nvfind {

std::optional<Check> read_saved_trace(const std::string& path) {
  constexpr std::size_t largest = std::size_t{64} << 20U;
  Files files;
  const std::string whole = files.enter(path);
  if (!files.is_file(whole) || (files.read(whole, 1) != "{" && !lower(path).ends_with(".json")))
    return std::nullopt;
  std::string problem;
  try {
    const json::Json report = json::parse_object(files.read(whole, largest).value_or(""));
    if (!report.contains("exit_code")) throw std::invalid_argument("it has no exit code");
    Check check;
    for (const json::Json& each : report.at("files")) {
      const auto text = [&](const char* key) {
        return each.value(key, json::Json()).is_null() ? std::nullopt
                                                       : std::optional(each.at(key).get<std::string>());
      };
      CheckedFile& file = check.files.emplace_back();
      file.name = each.at("name");
      file.asked_as = each.at("asked_as");
      file.path = text("path");
      file.cuda = text("cuda");
      file.copy = text("copy");
    }
    return check;
  } catch (const json::Json::exception& failure) {
    problem = failure.what();
  } catch (const std::invalid_argument& failure) {
    problem = failure.what();
  }
  throw Error(cause<Why::not_a_report>(path, "trace", problem),
              "save one with `nvfind trace --json --output FILE -- COMMAND`");
}

}  // namespace nvfind
