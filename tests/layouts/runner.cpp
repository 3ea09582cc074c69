// Builds each layout of this folder's YAML files, runs the program on it, and checks what it says.
#include <filesystem>
#include <iostream>
#include <nlohmann/json.hpp>
#include <set>

#include "base/path.hpp"
#include "read/system/target.hpp"
#include "support/catch.hpp"
#include "support/causes.hpp"
#include "support/command.hpp"
#include "support/manual.hpp"
#include "support/mender.hpp"
#include "support/objects.hpp"
#include "support/scratch.hpp"
#include "support/tree.hpp"

namespace nvfind::test {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

Strings column(const Json& rows, const std::string& key) {
  Strings values;
  for (const Json& row : rows)
    values.push_back(row.at(key).is_null() ? "unknown" : row.at(key).get<std::string>());
  return values;
}

int exit_code_for(const std::string& error) {
  const std::map<std::string, int> codes = {{"", 0},
                                            {"not-found", 1},
                                            {"conflict", 1},
                                            {"usage", 2},
                                            {"unknown-name", 2},
                                            {"bad-catalog", 3},
                                            {"not-available", 4},
                                            {"load-failed", 5}};
  return codes.at(error);
}

Platform target_of(const YAML::Node& layout) {
  Options options;
  options.target = layout["target"].as<std::string>(cat("linux-", Platform::host().arch_name()));
  return target_platform(options);
}

/// yaml-cpp keeps both values of a repeated key, and gives only the first.
void require_keys_once(const YAML::Node& node, const Strings& known) {
  require_known_keys(node, known);
  std::set<std::string> seen;
  for (const auto& field : node) {
    if (!seen.insert(field.first.Scalar()).second)
      throw std::runtime_error("repeated key in a layout: " + field.first.Scalar());
  }
}

/// What one step expects. A check gets a value only by taking it, so what is left was never checked.
class Expectations {
 public:
  explicit Expectations(const YAML::Node& step) {
    require_keys_once(step, {"run",  "env",      "cwd",    "paths",    "via",       "cuda",  "version",
                             "plan", "preloads", "loads",  "warnings", "problems",  "error", "exit",
                             "out",  "says",     "lacks",  "causes",   "no_causes", "fix",   "steps",
                             "tree", "manual",   "mended", "unmended"});
    for (const auto& field : step) {
      const std::string key = field.first.Scalar();
      if (key == "run" || key == "env" || key == "cwd") continue;
      const Strings values = strings_of(field.second);
      if (has(Strings{"says", "lacks", "causes", "no_causes", "fix"}, key) &&
          (values.empty() || has(values, "")))
        throw std::runtime_error("an empty `" + key + "` checks nothing");
      if ((key == "error" || key == "exit") && values.size() != 1)
        throw std::runtime_error("`" + key + "` takes one value");
      left_[key] = values;
    }
  }

  std::optional<Strings> take(const std::string& key) {
    auto taken = left_.extract(key);
    return taken ? std::optional(std::move(taken.mapped())) : std::nullopt;
  }

  [[nodiscard]] Strings unchecked() const {
    Strings keys;
    for (const auto& [key, values] : left_) keys.push_back(key);
    return keys;
  }

 private:
  std::map<std::string, Strings> left_;
};

/// `list` has its warnings in its entries. Most errors, and `doctor`, have none.
Strings warnings_of(const Json& document) {
  Strings codes = column(document.value("warnings", Json::array()), "code");
  for (const Json& entry : document.value("entries", Json::array()))
    append(codes, column(entry.at("warnings"), "code"));
  return codes;
}

class Layout {
 public:
  explicit Layout(const YAML::Node& node) : node_(node), live_(node["live"].as<bool>(false)) {
    if (live_ && target_ != host_) throw Unsupported("it runs on " + target_.name());
    if (host_.is_windows() && (node["linux_host"] || node["unprivileged"]))
      throw Unsupported(node["linux_host"].as<std::string>("it has Linux's permissions"));
    if (is_sanitized() && node["unsanitized"]) throw Unsupported(node["unsanitized"].Scalar());
    make_directories(top_);
    build_tree(node["files"], top_, target_, live_);
    if (node["cache"]) write_file(top_ + "/etc/ld.so.cache", loader_cache_of(strings_of(node["cache"])));
    if (node["program"] || node["unprivileged"]) {
      program_ =
          top_ + node["program"].as<std::string>("/copy/bin/nvfind") + (host_.is_windows() ? ".exe" : "");
      copy_program(program_);
    }
  }

  void check(const YAML::Node& step, Expectations expected) {
    const std::string words = join(strings_of(step["run"]), " ");
    const std::string error = expected.take("error").value_or(Strings{""}).at(0);
    if (words.starts_with("load") && target_ != host_ && error != "usage") {
      std::cout << "left out here, because it loads on " << target_.name() << ": " << words << '\n';
      return;
    }
    INFO("nvfind " << words);
    const std::string code = expected.take("exit").value_or(Strings{cat(exit_code_for(error))}).at(0);
    const auto loads = expected.take("loads");
    const auto run_and_check = [&](bool as_json) {
      Finished finished = run_step(step, as_json);
      INFO(finished.out << finished.err);
      CHECK(cat(finished.code) == code);
      if (loads) CHECK(split(without_top(read_file(log_)), "\n") == *loads);
      return finished;
    };

    // Where a process is slow to start, a step runs as text only if it expects something of the text.
    std::optional<Finished> text;
    if (step["says"] || step["lacks"] || step["out"] || step["manual"] || !is_slow())
      text = run_and_check(false);
    const Finished json = run_and_check(true);
    INFO((text ? text->out + text->err : json.out + json.err));
    if (text) check_text(expected, *text);
    if (const auto page = text ? expected.take("manual") : std::nullopt)
      check_example(page->at(0), words, text->err + text->out);
    const Json document = Json::parse(json.out);
    CHECK(document.at("format") == 1);
    REQUIRE(document.value("/error/code"_json_pointer, "") == error);
    CHECK(warnings_of(document) == expected.take("warnings").value_or(Strings{}));
    check_causes(expected, document);
    if (document.contains("problems")) check_problems(expected, document.at("problems"));
    if (document.contains("repair") || words.starts_with("find")) check_fixes(step, expected, document);
    if (document.contains("results")) check_plan(expected, document);
    if (document.contains("contents")) check_tree(expected, document.at("contents"));
    if (text && document.contains("results") && !document.contains("libs"))
      check_plan_as_text(split(words, " ").at(0), document, *text);
    for (const auto& key : expected.unchecked()) FAIL_CHECK("nothing checks `" << key << "` in this step");
  }

 private:
  static void check_text(Expectations& expected, const Finished& text) {
    const std::string both = text.out + text.err;
    for (const auto& part : expected.take("says").value_or(Strings{})) CHECK_CONTAINS(both, part);
    for (const auto& part : expected.take("lacks").value_or(Strings{}))
      CHECK(both.find(part) == std::string::npos);
    if (const auto lines = expected.take("out")) CHECK(split(text.out, "\n") == *lines);
  }

  /// Paths as the layouts write them.
  [[nodiscard]] std::string without_top(std::string text, bool is_json = false) const {
    if (!host_.is_windows()) return replace_all(text, top_, "");
    text = replace_all(replace_all(text, is_json ? R"(\\)" : R"(\)", "/"), "//?/", "");
    return replace_all(text, replace_all(top_, R"(\)", "/"), "");
  }

  /// Takes the steps of one finding's fix, and judges again. False if a test cannot take them.
  bool mend(const YAML::Node& step, std::size_t index) {
    Command command = command_for(step, true);
    const Json before = findings_in(Json::parse(run(command).out));
    const Json& own = before.at(index);
    Mender mender(live_ ? "" : top_, target_, node_["files"], command.variables);
    INFO("after the fix: " << own.at("fix") << "\nof: " << own.at("message"));
    for (const Json& each : own.at("steps")) {
      if (!mender.take(each)) return false;
    }
    const Json report = Json::parse(run(command).out);
    CHECK(report.value("/error/code"_json_pointer, "") != "usage");
    for (const Json& left : findings_in(report)) {
      INFO("there is: " << left.at("message") << "\nwith the fix: " << left.at("fix"));
      CHECK(left.at("message") != own.at("message"));
      CHECK((report.contains("repair") && has(column(before, "cause"), left.at("cause").get<std::string>())));
    }
    return true;
  }

  static Json findings_in(const Json& document) {
    return document.contains("error") ? Json::array({document.at("error")})
                                      : document.value("problems", Json::array());
  }

  /// Each fix is taken in a new copy of the layout.
  void check_fixes(const YAML::Node& step, Expectations& expected, const Json& document) const {
    const auto wanted = expected.take("mended");
    const bool is_wanted =
        wanted || (document.contains("repair") && !expected.take("unmended") && !is_sanitized());
    if (!is_wanted || host_.is_windows() || is_emulated()) return;
    std::size_t mended = 0;
    const Json findings = findings_in(document);
    for (std::size_t i = 0; i < findings.size(); ++i) {
      const bool is_prose = std::ranges::all_of(findings[i].at("steps"), [](const Json& each) {
        return each.at("action") == "manual" && !each.contains("alternatives");
      });
      if (!is_prose && Layout(node_).mend(step, i)) ++mended;
    }
    if (wanted) CHECK(cat(mended) == wanted->at(0));
  }

  Command command_for(const YAML::Node& step, bool as_json) {
    Command command{step["run"].IsScalar() ? split(step["run"].Scalar(), " ") : strings_of(step["run"])};
    for (auto& word : command.words) word = replace_all(word, "$T", top_);
    const bool searches = command.words.at(0) != "catalog";
    Strings options;
    if (searches)
      options = live_ ? Strings{"--catalog", write_hermetic_layer(scratch_ / "layer")}
                      : Strings{"--sysroot", top_, "--target", target_.name()};
    if (as_json) options.emplace_back("--json");
    command.words.insert(std::ranges::find(command.words, "--"), options.begin(), options.end());
    command.words.insert(command.words.begin(), program_);
    for (const YAML::Node& variables : {node_["env"], step["env"]}) {
      for (const auto& variable : variables)
        command.variables[variable.first.Scalar()] =
            replace_all(replace_all(variable.second.Scalar(), "$T", top_), "$B", parent_of(NVFIND_PROGRAM));
    }
    command.variables["LOAD_LOG"] = log_;
    command.directory = top_ + step["cwd"].as<std::string>("");
    command.unprivileged = node_["unprivileged"].as<bool>(false);
    return command;
  }

  Finished run_step(const YAML::Node& step, bool as_json) {
    fs::remove(as_path(log_));
    const Finished finished = run(command_for(step, as_json));
    return {finished.code, without_top(finished.out, as_json), without_top(finished.err)};
  }

  static void check_causes(Expectations& expected, const Json& document) {
    for (const auto& [key, is_there] : {std::pair{"causes", true}, {"no_causes", false}}) {
      for (const auto& pattern : expected.take(key).value_or(Strings{})) {
        INFO(key << ": " << pattern);
        CHECK(cause_named(split(pattern, " ").at(0)) != Why::none);
        CHECK(has_cause(document, pattern) == is_there);
      }
    }
    for (const auto& part : expected.take("fix").value_or(Strings{}))
      CHECK_CONTAINS(fixes_in(document), part);
    const std::string steps = steps_in(document);
    for (const auto& line : expected.take("steps").value_or(Strings{}))
      CHECK_CONTAINS("\n" + steps, cat("\n", line, "\n"));
  }

  static void check_problems(Expectations& expected, const Json& problems) {
    const auto wanted = expected.take("problems");
    if (!wanted) return;
    Strings found;
    for (const Json& problem : problems) {
      found.push_back(
          cat(problem.at("severity").get<std::string>(), " ", problem.at("code").get<std::string>()));
      CHECK(!problem.at("fix").get<std::string>().empty());
    }
    CHECK(found == *wanted);
  }

  static void check_tree(Expectations& expected, const Json& contents) {
    Strings lines;
    for (const Json& file : contents)
      lines.push_back(cat(file.at("path").get<std::string>(), " ",
                          file.value("link", file.at("source").get<std::string>())));
    if (const auto wanted = expected.take("tree")) CHECK(lines == *wanted);
  }

  static void check_plan(Expectations& expected, const Json& document) {
    for (const auto& [key, field] :
         Variables{{"paths", "path"}, {"via", "found_via"}, {"cuda", "cuda"}, {"version", "version"}}) {
      if (const auto values = expected.take(key)) CHECK(column(document.at("results"), field) == *values);
    }
    const Json& files = document.at("files");
    if (const auto paths = expected.take("plan")) CHECK(column(files, "path") == *paths);
    Strings preloads;
    for (const Json& file : files) {
      if (file.at("role") == "companion" && file.at("preload") == true) preloads.push_back(file.at("path"));
    }
    if (const auto paths = expected.take("preloads")) CHECK(preloads == *paths);
  }

  static void check_plan_as_text(const std::string& command, const Json& document, const Finished& text) {
    CHECK(text.err.empty() == document.at("warnings").empty());
    if (command != "explain")
      CHECK(split(text.out, "\n") == column(document.at(command == "plan" ? "files" : "results"), "path"));
  }

  const YAML::Node node_;
  bool live_;
  Platform host_ = Platform::host();
  Platform target_ = target_of(node_);
  Scratch scratch_;
  std::string top_ = scratch_ / "top";
  std::string log_ = scratch_ / "loads";
  std::string program_ = NVFIND_PROGRAM;
};

/// False if it is left out here.
bool check_layout(const YAML::Node& node) {
  require_keys_once(node, {"name", "target", "linux_host", "unsanitized", "live", "unprivileged", "program",
                           "files", "cache", "env", "runs"});
  REQUIRE(node["runs"].size() > 0);
  // Read first, so that a misspelt key fails even where the layout is left out.
  std::vector<Expectations> expected;
  for (const YAML::Node& step : node["runs"]) expected.emplace_back(step);
  try {
    Layout layout(node);
    for (std::size_t i = 0; i < expected.size(); ++i) layout.check(node["runs"][i], expected[i]);
  } catch (const Unsupported& reason) {
    std::cout << "left out here, because " << reason.what() << ": " << node["name"].Scalar() << '\n';
    return false;
  }
  return true;
}

}  // namespace

TEST_CASE("layouts") {
  Strings paths;
  for (const auto& entry : fs::directory_iterator(NVFIND_SOURCE "/tests/layouts")) {
    if (entry.path().extension() == ".yaml") paths.push_back(as_text(entry.path()));
  }
  std::ranges::sort(paths);
  REQUIRE(!paths.empty());
  // Catch2 runs the test case anew for each section, so the files are parsed only the first time.
  static std::map<std::string, YAML::Node> parsed;
  static std::map<std::string, std::size_t> left_out;
  for (const auto& path : paths) {
    DYNAMIC_SECTION(fs::path(path).stem().string()) {
      if (!parsed.contains(path)) parsed[path] = YAML::Load(read_file(path));
      REQUIRE(parsed[path].size() > 0);
      std::set<std::string> names;
      for (const YAML::Node& node : parsed[path]) {
        // Of two sections with one name, Catch2 runs only the first.
        if (!names.insert(node["name"].Scalar()).second) FAIL("repeated name: " << node["name"].Scalar());
        DYNAMIC_SECTION(node["name"].Scalar()) {
          if (!check_layout(node) && ++left_out[path] == parsed[path].size())
            skip_test("every layout of " + path + " is left out here");
        }
      }
    }
  }
}

}  // namespace nvfind::test
