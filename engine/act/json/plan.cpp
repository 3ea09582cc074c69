// A plan to JSON and back.
#include <charconv>

#include <nvfind/error.hpp>
#include <nvfind/json.hpp>
#include <nvfind/output.hpp>

#include "act/json/common.hpp"
#include "act/json/saved_plan.hpp"
#include "base/path.hpp"
#include "decide/plan/subset.hpp"
#include "read/catalog/format.hpp"
#include "read/system/files.hpp"
#include "read/system/input_file.hpp"

namespace nvfind {
namespace {

using json::Json;
using json::put_path;

constexpr std::size_t largest_plan = std::size_t{16} << 20U;

std::string get_path(const Json& object, const std::string& key) {
  std::string path = object.at(key);
  if (object.contains(key + "_bytes")) {
    const std::string digits = object.at(key + "_bytes");
    path.clear();
    for (std::size_t i = 0; i + 1 < digits.size(); i += 2) {
      unsigned char c = 0;
      std::from_chars(&digits[i], &digits[i] + 2, c, 16);
      path += static_cast<char>(c);
    }
  }
  if (path.empty() || has(path, '\0')) throw std::invalid_argument("a path is empty, or has a NUL in it");
  return path;
}

// The time is text, because its nanoseconds would not survive the tools that read numbers as doubles.
Json json_of_stamp(const Stamp& stamp) {
  Json object;
  put_path(object, "path", stamp.path);
  object["size"] = stamp.size;
  object["modified"] = stamp.modified ? Json(cat(*stamp.modified)) : Json();
  return object;
}

/// The library would cast any number, which for 1e40 is undefined.
std::uint64_t count_from(const Json& value) {
  if (!value.is_number_unsigned())
    throw std::invalid_argument("a size or a need is not a whole number from 0 up");
  return value;
}

Stamp stamp_from(const Json& object) {
  Stamp stamp{get_path(object, "path"), count_from(object.at("size")), {}};
  if (!object.at("modified").is_null()) stamp.modified = std::stoll(object.at("modified").get<std::string>());
  return stamp;
}

Json json_of_written(const Written& file) {
  Json object = json_of_stamp(file.stamp);
  if (!file.link.empty()) put_path(object, "link", file.link);
  return object;
}

Json json_of_file(const File& file) {
  using json::or_null;
  Json object = {{"name", file.name}, {"role", to_string(file.role)}};
  put_path(object, "path", file.path);
  object.update({{"kind", to_string(file.kind)},
                 {"found_via", file.found_via},
                 {"driver", file.driver},
                 {"preload", file.preload},
                 {"needs", file.needs},
                 {"request", or_null(file.request)},
                 {"soname", or_null(file.soname)},
                 {"version", or_null(file.version)},
                 {"cuda", or_null(file.cuda)},
                 {"deepbind", file.deepbind},
                 {"dll_directory", or_null(file.dll_directory)},
                 {"stamp", json_of_stamp(file.stamp)},
                 {"stub", file.stub},
                 {"release", or_null(file.release)},
                 {"opens", file.opens},
                 {"late", file.late}});
  return object;
}

template <class Values>
auto one_of(const Values& values, const Json& text) {
  for (const auto value : values) {
    if (to_string(value) == text.get<std::string>()) return value;
  }
  throw std::invalid_argument("unknown value " + text.get<std::string>());
}

std::optional<std::string> text_from(const Json& value) {
  return value.is_null() ? std::nullopt : std::optional(value.get<std::string>());
}

File file_from(const Json& object, const std::string& directory) {
  const auto absolute = [&](const std::string& path) {
    return path.empty() || root_length(path) > 0 ? path : join_path(directory, path);
  };
  constexpr std::array roles = {Role::requested, Role::dependency, Role::companion, Role::system};
  File file{.name = object.at("name"),
            .kind = one_of(all_kinds, object.at("kind")),
            .role = one_of(roles, object.at("role")),
            .path = absolute(get_path(object, "path")),
            .found_via = object.at("found_via"),
            .soname = text_from(object.at("soname")).value_or(""),
            .needs = {},
            .driver = object.at("driver"),
            .preload = object.at("preload"),
            .deepbind = object.at("deepbind")};
  file.stub = object.value("stub", false);
  file.opens = object.value("opens", Strings());
  file.late = object.value("late", false);
  file.release = text_from(object.value("release", Json()));
  for (const Json& need : object.at("needs")) file.needs.push_back(count_from(need));
  file.dll_directory = absolute(text_from(object.at("dll_directory")).value_or(""));
  file.request = text_from(object.at("request")).value_or("");
  file.version = text_from(object.at("version"));
  set_cuda(file, CudaVersion::from(Version::leading(text_from(object.at("cuda")).value_or(""))));
  file.stamp = stamp_from(object.at("stamp"));
  file.stamp.path = absolute(file.stamp.path);
  // It becomes the name of a link, or of a file in a bundle.
  if (file.soname.find_first_of("/\\") != std::string::npos)
    throw std::invalid_argument("a SONAME has a directory in it");
  return file;
}

Cause cause_from(const Json& object) {
  Cause why{cause_named(text_from(object.value("cause", Json())).value_or(""))};
  if (!why) return why;
  for (const auto& [name, value] : object.at("facts").items()) why.facts.emplace_back(name, value);
  for (const Json& ground : object.at("grounds")) why.grounds.push_back(cause_from(ground));
  return why;
}

Warning warning_from(const Json& object) {
  Warning warning{object.at("code"), object.at("message"), {}, cause_from(object)};
  std::string& message = warning.message;
  if (object.contains("fix")) {
    warning.fix = text_from(object.at("fix")).value_or("");
  } else if (const auto at = message.rfind(json::before_fix); at != std::string::npos) {
    warning.fix = message.substr(at + json::before_fix.size());  // 0.1.0 had it only there.
  }
  // Up to 0.2.0 a fix was only its words.
  warning.steps = object.contains("steps") ? json::steps_from(object.at("steps")) : Fix(warning.fix);
  if (const std::string tail = cat(json::before_fix, warning.fix); message.ends_with(tail))
    message.resize(message.size() - tail.size());
  return warning;
}

/// 0.1.0 wrote neither `missing_drivers` nor `stub`, and a bundle of its own never has the driver.
void migrate(Plan& plan, bool is_manifest) {
  const auto warns_of = [&](WarningCode code, const std::string& path) {
    return std::ranges::any_of(plan.warnings, [&](const Warning& warning) {
      return has_code(warning, code) && warning.message.starts_with(path);
    });
  };
  if (is_manifest || warns_of(WarningCode::no_driver, "")) plan.missing_drivers = {"driver"};
  for (File& file : plan.files) file.stub = warns_of(WarningCode::stub, file.path + " ");
}

Plan plan_from(const Json& document, const std::string& directory) {
  Plan plan;
  plan.target = document.at("target");
  plan.for_this_process = false;
  plan.saved = true;
  for (const Json& file : document.at("files")) plan.files.push_back(file_from(file, directory));
  for (const Json& file : document.at("system_libraries"))
    plan.system_libraries.push_back(file_from(file, directory));
  for (const File& file : plan.files) {
    if (std::ranges::any_of(file.needs, [&](std::size_t need) { return need >= plan.files.size(); }))
      throw std::invalid_argument("a need is not among its files");
  }
  for (const Json& result : document.at("results")) {
    const Kind kind = one_of(all_kinds, result.at("kind"));
    plan.results.push_back({result.at("name"), kind, result.at("path"), {}, {}, {}});
  }
  for (const Json& warning : document.at("warnings")) plan.warnings.push_back(warning_from(warning));
  if (document.contains("missing_drivers")) {
    plan.missing_drivers = document.at("missing_drivers").get<Strings>();
  } else {
    migrate(plan, document.contains("contents"));
  }
  for (const auto& [name, value] : document.at("variables").items()) plan.variables[name] = text_from(value);
  return plan;
}

}  // namespace

Json json::of_plan(const Plan& plan) {
  Json variables = Json::object();
  for (const auto& [name, value] : plan.variables) variables[name] = or_null(value);
  return {{"results", array_of(plan.results, of_result)},
          {"files", array_of(plan.files, json_of_file)},
          {"warnings", of_warnings(plan.warnings)},
          {"target", plan.target},
          {"system_libraries", array_of(plan.system_libraries, json_of_file)},
          {"variables", variables},
          {"missing_drivers", plan.missing_drivers}};
}

std::string to_json(const Plan& plan) { return json::document_of(json::of_plan(plan)); }

Plan parse_saved_plan(const std::string& text, const std::string& name, const std::string& directory) {
  std::string problem;
  try {
    const Plan plan = plan_from(json::parse_object(text), directory);
    return subset_of(plan, requests_of(plan));
  } catch (const Json::exception& failure) {
    problem = failure.what();
    problem.erase(0, problem.find(' ') + 1);  // The library's own number for it.
  } catch (const std::logic_error& failure) {
    problem = failure.what();
  } catch (const Error&) {
    problem = "a result is not among its files";
  }
  throw Error(cause<Why::not_a_plan>(name, problem), "nvfind plan REQUEST... --output FILE");
}

Plan read_saved_plan(const std::string& path) {
  const std::string whole = Files().enter(path);
  const InputFile file(whole);
  const Cause problem =
      file.size() > largest_plan ? cause<Why::too_large>(largest_plan >> 20U) : file.problem();
  if (problem) throw Error(cause<Why::plan_unreadable>(path, problem));
  return parse_saved_plan(file.read(0, largest_plan), path, parent_of(whole));
}

void save_plan(const Plan& plan, const std::string& path) { save_text(to_json(plan) + "\n", path); }

std::string manifest_of(const Plan& plan, const std::vector<Written>& contents) {
  Json fields = json::of_plan(plan);
  fields["contents"] = json::array_of(contents, json_of_written);
  return json::document_of(fields) + "\n";
}

std::string text_of(const Manifest& manifest) {
  return json::document_of({{"digest", manifest.digest},
                            {"command", manifest.command},
                            {"contents", json::array_of(manifest.contents, json_of_written)}}) +
         "\n";
}

Manifest read_manifest(const std::string& path) {
  try {
    const Json document = json::parse_object(InputFile(path).read(0, largest_plan));
    Manifest manifest{{}, document.value("digest", ""), document.value("command", Strings())};
    for (const Json& item : document.at("contents"))
      manifest.contents.push_back({stamp_from(item), item.contains("link") ? get_path(item, "link") : ""});
    return manifest;
  } catch (const Json::exception&) {
    return {};
  } catch (const std::logic_error&) {
    return {};
  }
}

}  // namespace nvfind
