// The layout tests of manual.yaml compare the manual's outputs. Here every command in it is at least
// understood.
#include <filesystem>
#include <nlohmann/json.hpp>
#include <regex>
#include <set>

#include "base/path.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/manual.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {
namespace {

std::vector<std::filesystem::path> pages() {
  std::vector<std::filesystem::path> all = {NVFIND_SOURCE "/README.md", NVFIND_SOURCE "/CHANGELOG.md"};
  for (const auto& file : std::filesystem::directory_iterator(NVFIND_SOURCE "/docs")) {
    if (file.path().extension() == ".md") all.push_back(file.path());
  }
  return all;
}

/// The lines of a page that a reader would type.
std::string typed_lines(const std::string& page) {
  std::string typed;
  std::string fence;
  for (const auto& line : split(page, "\n")) {
    if (line.starts_with("```")) fence = line;
    if (fence == "```bash" || (fence == "```console" && line.starts_with("$ "))) typed += line + "\n";
  }
  return typed;
}

std::set<std::string> anchors_of(const std::string& page) {
  std::set<std::string> anchors;
  for (const auto& line : split(page, "\n")) {
    if (!line.starts_with('#')) continue;
    std::string anchor = replace_all(lower(trim(line, "# ")), " ", "-");
    std::erase_if(anchor, [](char c) { return !is_word_char(c) && c != '-'; });
    anchors.insert(anchor);
  }
  return anchors;
}

}  // namespace

TEST_CASE("every command in the manual and in --help is understood") {
  if (is_slow()) skip_test("it starts the program some hundred times, and tests only its words");
  std::string text;
  for (const auto& page : pages()) text += typed_lines(read_file(page));
  for (const Strings& example : commands_in(run_nvfind({"--help"}).out)) {
    const std::string help = run_nvfind({example.at(0), "--help"}).out;
    text += help.substr(std::min(help.find("Examples:"), help.size()));
  }
  const Scratch empty;
  const std::vector<Strings> commands = commands_in(text);
  for (Strings words : std::set(commands.begin(), commands.end())) {
    // These would change this machine; the admin guide's own test runs them.
    if (words.at(0) == "catalog" && has(Strings{"install", "rollback"}, words.at(1))) continue;
    // In an empty tree nothing is found, written or started.
    Strings more = {"--json"};
    if (words[0] != "catalog") append(more, {"--sysroot", empty.path()});
    if (words[0] == "trace" || words[0] == "run") append(more, {"--target", "windows-aarch64"});
    if (!words[0].starts_with('-')) words.insert(std::ranges::find(words, "--"), more.begin(), more.end());
    words.insert(words.begin(), NVFIND_PROGRAM);
    const Finished finished = run({words, {}, empty.path()});
    INFO(join(words, " ") << "\n" << finished.out << finished.err);
    const auto report = nlohmann::json::parse(finished.out, nullptr, false);
    const std::string cause = report.is_object() ? report.value("/error/cause"_json_pointer, "") : "";
    const bool is_made_up = join(words, " ").find("acme") != std::string::npos;
    CHECK(!has(Strings{"bad-command-line", "bad-range", is_made_up ? "-" : "unknown-name"}, cause));
  }
  CHECK(commands.size() > 60);
}

TEST_CASE("every link in the manual leads to a page and a heading") {
  const std::regex link(R"(\]\(([^)#:]*)(?:#([^)]*))?\))");
  for (const auto& page : pages()) {
    const std::string text = read_file(page);
    for (std::sregex_iterator each(text.begin(), text.end(), link); each != std::sregex_iterator(); ++each) {
      INFO(page.filename().string() << ": " << each->str());
      const auto target = each->length(1) == 0 ? page : page.parent_path() / each->str(1);
      CHECK(std::filesystem::exists(target));
      if (each->length(2) > 0) CHECK(anchors_of(read_file(target)).contains(each->str(2)));
    }
  }
}

}  // namespace nvfind::test
