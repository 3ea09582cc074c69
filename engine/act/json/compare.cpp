#include <nvfind/compare.hpp>

#include "act/json/common.hpp"
#include "base/causes.hpp"
#include "base/path.hpp"

namespace nvfind {
namespace {

using json::Json;

/// What one report says, as lines that do not depend on whose home it was made in.
class ReportFacts {
 public:
  struct Fact {
    std::string member;  ///< The report's member that it comes from.
    std::string what;
    std::string value;
  };

  explicit ReportFacts(const std::string& text) : report_(json::parse_object(text)) {
    report_.at("problems").get_ref<const Json::array_t&>();
    add_system();
    report_.contains("installations") ? add_diagnosis() : add_check();
    for (const Json& problem : report_.at("problems"))
      add("problems", cat(text_at(problem, "severity"), " ", text_at(problem, "code")),
          first_line(text_at(problem, "message")));
  }

  [[nodiscard]] ReportKind kind() const {
    return report_.contains("installations") ? ReportKind::doctor : ReportKind::check;
  }
  [[nodiscard]] bool records(const std::string& member) const { return report_.contains(member); }

  std::vector<Fact> all;

 private:
  static std::string text_at(const Json& object, const char* key) {
    const Json value = object.is_null() ? Json() : object.value(key, Json());
    if (value.is_null()) return {};
    return value.is_string() ? value.get<std::string>() : value.dump();
  }

  [[nodiscard]] Json member(const char* name) const { return report_.value(name, Json()); }

  [[nodiscard]] std::string from_home(std::string text) const {
    if (!sysroot_.empty()) text = replace_all(text, sysroot_ + separator_of(sysroot_), "/");
    return with_tilde(text, home_);
  }

  void add(const std::string& member, const std::string& what, const std::string& value) {
    if (!value.empty()) all.push_back({member, from_home(what), from_home(value)});
  }

  static std::string file_text(const Json& file) {
    const std::string version = text_at(file, "version");
    const std::string cuda = text_at(file, "cuda");
    return cat(version, version.empty() ? "" : " ", cuda.empty() ? "" : cat("(CUDA ", cuda, ") "),
               version.empty() && cuda.empty() ? "" : "at ", text_at(file, "path"));
  }

  void add_system() {
    for (const char* key : {"nvfind", "target", "os", "kernel", "glibc"})
      add("system", key, text_at(member("system"), key));
  }

  void add_diagnosis() {
    Strings gpus;
    for (const Json& gpu : member("gpus"))
      gpus.emplace_back(trim(cat(text_at(gpu, "capability"), " ", text_at(gpu, "name"))));
    add("gpus", "GPUs", join(gpus, ", "));
    add("driver", "driver", text_at(report_.at("driver"), "version"));
    add("driver", "kernel module", text_at(report_.at("driver"), "kernel_module"));
    const Json python = member("python");
    add("python", "Python", text_at(python, "version"));
    for (const Json& package : python.is_null() ? Json() : python.at("packages")) {
      const std::string cuda = text_at(package, "cuda");
      // The lines of the libraries tell of NVIDIA's own packages.
      if (!package.value("in_catalog", false))
        add("python", "package " + text_at(package, "name"),
            text_at(package, "version") + (cuda.empty() ? "" : cat(" (CUDA ", cuda, ")")));
    }
    for (const Json& library : member("libraries"))
      add("libraries", text_at(library, "name"), file_text(library));
    for (const Json& each : report_.at("installations"))
      add("installations", "installation " + text_at(each, "root"),
          "CUDA " + (each.at("cuda").is_null() ? "unknown" : text_at(each, "cuda")));
    const Json variables = member("variables");
    for (const auto& [name, value] : variables.items()) add("variables", "variable " + name, value);
    for (const Json& layer : report_.at("catalog"))
      add("catalog", "catalog " + text_at(layer, "role"),
          text_at(layer, layer.at("version").is_null() ? "directory" : "version"));
  }

  void add_check() {
    for (const Json& note : member("coverage").is_null() ? Json() : report_.at("coverage").at("checked")) {
      if (text_at(note, "cause") != to_string(Why::gpus_judged)) continue;
      add("coverage", "GPUs", text_at(note.at("facts"), "gpus"));
      add("coverage", "driver", text_at(note.at("facts"), "driver"));
    }
    for (const Json& file : report_.at("files")) {
      const std::string name = text_at(file, "copy") == "static" ? "static " + text_at(file, "name")
                                                                 : name_of(text_at(file, "asked_as"));
      add("files", name, file.at("path").is_null() ? "not found" : file_text(file));
    }
    add("exit_code", "exit code", text_at(report_, "exit_code"));
  }

  Json report_;
  std::string home_ = text_at(member("system"), "home");
  std::string sysroot_ = text_at(member("system"), "sysroot");
};

/// Throws `usage`.
ReportFacts facts_of(const std::string& text, const std::string& name, std::optional<ReportKind> kind) {
  const char* command = kind == ReportKind::check ? "check" : "doctor";
  std::string problem;
  try {
    ReportFacts facts(text);
    if (kind.value_or(facts.kind()) == facts.kind()) return facts;
    problem = kind == ReportKind::check ? "it is one of doctor" : "it is one of check or trace";
  } catch (const Json::exception& failure) {
    problem = failure.what();
    problem.erase(0, problem.find(' ') + 1);  // The library's own number for it.
  } catch (const std::invalid_argument& failure) {
    problem = failure.what();
  }
  throw Error(cause<Why::not_a_report>(name, command, problem),
              cat("save what `nvfind ", command, " --json` prints, as UTF-8"));
}

}  // namespace

ReportKind kind_of_report(const std::string& json) { return facts_of(json, "the report", {}).kind(); }

SavedReport::SavedReport(std::string json, ReportKind kind, std::string name)
    : json_(std::move(json)), kind_(kind), name_(std::move(name)) {
  facts_of(json_, name_, kind_);
}

std::vector<Difference> SavedReport::compare(const std::string& json) const {
  const std::array sides = {facts_of(json_, name_, kind_), facts_of(json, "the report", kind_)};
  Strings order;
  std::map<std::string, std::array<Strings, 2>> values;
  for (const std::size_t side : {1U, 0U}) {
    for (const auto& [member, what, value] : sides.at(side).all) {
      if (!sides.at(1 - side).records(member)) continue;
      if (!values.contains(what)) order.push_back(what);
      add_once(values[what].at(side), value);
    }
  }
  std::vector<Difference> differences;
  for (const auto& what : order) {
    auto [saved, now] = values[what];
    std::erase_if(saved, [&](const std::string& value) { return has(values[what][1], value); });
    std::erase_if(now, [&](const std::string& value) { return has(values[what][0], value); });
    const auto at = [](const Strings& list, std::size_t i) {
      return i < list.size() ? std::optional(list[i]) : std::nullopt;
    };
    for (std::size_t i = 0; i < std::max(saved.size(), now.size()); ++i)
      differences.push_back({what, at(saved, i), at(now, i)});
  }
  return differences;
}

std::string SavedReport::add_differences(const std::string& json) const {
  const std::vector<Difference> differences = compare(json);
  Json report = json::parse_object(json);
  report["differences"] = json::array_of(differences, [](const Difference& each) {
    return Json{{"what", each.what}, {"saved", json::or_null(each.saved)}, {"now", json::or_null(each.now)}};
  });
  return json::document_of(report);
}

}  // namespace nvfind
