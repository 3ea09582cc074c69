// The whole repair: how steps are merged, what the script does, and that it mends random damage.
#include <nvfind/nvfind.hpp>

#include <random>

#include "base/fix.hpp"
#include "base/path.hpp"
#include "support/catch.hpp"
#include "support/mender.hpp"
#include "support/objects.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {
namespace {

FixStep by_tool(const std::string& tool, std::vector<Package> packages, const std::string& mode = {}) {
  return {Action::install, tool, std::move(packages), mode};
}

std::string script_for(const std::vector<Fix>& fixes, const std::string& target = "linux-x86_64",
                       const std::string& message = "why") {
  std::vector<Problem> problems;
  problems.reserve(fixes.size());
  for (const Fix& fix : fixes)
    problems.push_back({Severity::error, "code", message, to_string(fix), {}, fix});
  return repair_for(problems, target).script;
}

Strings commands_of(const std::string& script) {
  Strings lines = split(script, "\n");
  std::erase_if(lines, [](const std::string& line) { return line.starts_with('#'); });
  return lines;
}

/// A working environment and a program that uses it, until `damage` is called.
class Workplace {
 public:
  explicit Workplace(unsigned seed) : random_(seed) {
    write_file(prefix_ + (is_conda_ ? "/conda-meta/history" : "/pyvenv.cfg"),
               "include-system-site-packages = false\n");
    make_directories(home_);
    variables[is_conda_ ? "CONDA_PREFIX" : "VIRTUAL_ENV"] = prefix_;
    std::ranges::shuffle(libraries_, random_);
    libraries_.resize(2 + below(2));
    LibrarySpec program{.soname = {},
                        .needs = {"libcudart.so.12"},
                        .code = "int main(void) { return 0; }",
                        .is_program = true};
    libraries_.push_back({"libcudart.so.12", "nvidia-cuda-runtime-cu12", "cuda-cudart"});
    std::vector<Package> packages = {
        {is_conda_ ? "cuda-version" : "nvidia-nvtx-cu12", is_conda_ ? "=12" : ""}};
    for (const auto& [file, wheel, conda] : libraries_) {
      add_once(program.needs, file);
      packages.push_back({is_conda_ ? conda : wheel});
    }
    std::ranges::sort(program.needs);
    StandInInstaller(Platform::host(), {}).install(home_, is_conda_, packages, "");
    for (std::size_t i = 0; i < libraries_.size(); ++i) add_once(library_path_, parent_of(file_of(i)));
    write_file(app, build_library(program));
    std::filesystem::permissions(app, std::filesystem::perms::owner_all);
  }

  /// Each library is left alone, or suffers one thing.
  void damage() {
    for (std::size_t i = 0; i < libraries_.size(); ++i) {
      const std::string path = file_of(i);
      const std::size_t kind = below(i == 0 ? 5 : 7);
      if (kind == 0) std::filesystem::remove(path);
      if (kind == 1) write_file(path, read_file(path).substr(0, 200));
      for (const auto& each : kind == 2 ? paths_of(i) : Strings()) std::filesystem::remove_all(each);
      if (kind == 3) std::erase(library_path_, parent_of(path));
      if (kind == 4) {
        write_file(cat(scratch / "stubs/", name_of(path)), read_file(path));
        library_path_.insert(library_path_.begin(), scratch / "stubs");
      }
    }
    variables["LD_LIBRARY_PATH"] = join(library_path_, ":");
  }

  [[nodiscard]] nlohmann::json report(Strings words) const {
    words.emplace_back("--json");
    return nlohmann::json::parse(run_nvfind(words, variables).out);
  }

  Scratch scratch;
  std::string app = scratch / "app";
  Variables variables = {{"NVFIND_CATALOG_PATH", write_hermetic_layer(scratch / "layer")}};

 private:
  std::size_t below(std::size_t limit) { return random_() % limit; }
  [[nodiscard]] Strings paths_of(std::size_t index) const {
    return StandInInstaller::paths_of(home_, is_conda_, libraries_[index].at(is_conda_ ? 2 : 1));
  }
  [[nodiscard]] std::string file_of(std::size_t index) const {
    const Strings paths = paths_of(index);
    return *std::ranges::find(paths, libraries_[index][0], name_of);
  }

  std::mt19937 random_;
  bool is_conda_ = below(2) == 0;
  std::string prefix_ = scratch / "an env";
  std::string home_ = is_conda_ ? prefix_ : prefix_ + "/lib/python3.12/site-packages";
  Strings library_path_;
  std::vector<std::array<std::string, 3>> libraries_ = {
      {"libcurand.so.10", "nvidia-curand-cu12", "libcurand"},
      {"libcublas.so.12", "nvidia-cublas-cu12", "libcublas"},
      {"libnvjpeg.so.12", "nvidia-nvjpeg-cu12", "libnvjpeg"},
      {"libnccl.so.2", "nvidia-nccl-cu12", "nccl"}};
};

}  // namespace

TEST_CASE("a repair has one install for each installer, then the variables, and only comments for the rest") {
  CHECK(script_for({}).empty());
  const std::string script = script_for(
      {step::prepend("P", "/a"), "reboot", step::remove("/old"),
       step::both(by_tool("pip", {{"a", ">=2"}}), step::prepend("P", "/b:/a")),
       by_tool("conda", {{"c"}, {"cuda-version", "=12"}}), step::take_off("P", "/x", "/y:/z"),
       by_tool("pip", {{"b"}, {"a", "<3"}}), step::take_off("P", "/z", "/x:/y"),
       by_tool("conda", {{"d"}, {"cuda-version", "=12.4"}}), step::command({"chmod", "a+x", "/p"})});
  CHECK(commands_of(script) == Strings{"pip install 'a>=2,<3' b",
                                       "conda install -c conda-forge c 'cuda-version=12.4' d -y",
                                       "chmod a+x /p", "export P=/y", R"(export P=/a:/b"${P:+:$P}")"});
  CHECK_CONTAINS(script, "# why\n# To do by hand: reboot\n\n# why\n# To do by hand: rm /old\n");

  // What follows a step for a person waits for it.
  CHECK(commands_of(script_for({step::both(FixStep{Action::uninstall, "pip", {{"a"}}},
                                           by_tool("pip", {{"b", "==1"}}, "restore"))}))
            .empty());
  CHECK(commands_of(script_for({by_tool("pip", {{"a", "==1.0"}, {"b", "==1.0"}}, "restore"),
                                by_tool("pip", {{"b", ">=2"}, {"c"}})})) ==
        Strings{"pip install --force-reinstall --no-deps 'a==1.0' 'b>=2' c"});
  CHECK(commands_of(script_for({step::either(by_tool("conda", {{"a"}}), by_tool("pip", {{"a"}})),
                                by_tool("pip", {{"b"}})})) == Strings{"pip install a b"});
  for (const auto& [first, second] : {std::pair{Package{"a", "==8.*"}, Package{"a", ">=9"}},
                                      {{"a-cu12"}, {"a-cu13"}},
                                      {{"v", "=12"}, {"v", "=13"}}}) {
    const std::string torn = script_for({by_tool("pip", {first}), by_tool("pip", {second})});
    CHECK(commands_of(torn) == Strings{to_string(by_tool("pip", {first}))});
    CHECK_CONTAINS(torn, "rule each other out");
  }
  CHECK(commands_of(script_for({by_tool("pip", {{"--index-url=x"}})})).empty());
  CHECK(commands_of(script_for({by_tool("pip", {{"a", "<2"}}), step::prepend("PATH", R"(C:\it's)")},
                               "windows-x86_64")) ==
        Strings{"pip install 'a<2'", R"($env:PATH = 'C:\it''s;' + $env:PATH)"});
}

TEST_CASE("names and paths stay text in a repair's script") {
  const Scratch scratch;
  const std::string odd = "/it's $(touch a) `touch b`\ntouch c\r\ntouch d \\";
  write_file(scratch / "fix.sh",
             script_for({step::set("V", odd), step::remove(odd), odd, by_tool("pip", {{"p" + odd}})},
                        "linux-x86_64", odd));
  const Finished done =
      run_script(R"(cd "$1" && pip() { printf '%s|' "$2"; } && . ./fix.sh && printf '%s|' "$V" && echo *)",
                 scratch.path());
  CHECK(done.out == cat("p", odd, "|", odd, "|fix.sh\n"));
  CHECK(done.err.empty());
}

TEST_CASE("one repair mends random damage, and the program starts") {
  unsigned damaged = 0;
  for (unsigned seed = 1; seed <= (is_slow() ? 2U : 24U); ++seed) {
    INFO("seed " << seed);
    Workplace place(seed);
    place.damage();
    const auto before = place.report({"check", place.app});
    INFO(before.at("repair").at("script").get<std::string>());
    // This machine's own copy may stand in for a lost one.
    if (!before.at("problems").empty()) ++damaged;
    Mender mender("", Platform::host(), {}, place.variables);
    for (const auto& each : before.at("repair").at("steps")) {
      CHECK(each.at("by_hand") == false);
      CHECK(mender.take(each.at("step")));
    }
    CHECK(place.report({"check", place.app}).at("repair").at("script").dump() == R"("")");
    CHECK(run({{place.app}, place.variables}).code == 0);

    const auto diagnosis = place.report({"doctor"});
    for (const auto& each : diagnosis.at("repair").at("steps")) CHECK(mender.take(each.at("step")));
    CHECK(place.report({"doctor"}).at("repair").at("script").dump() == R"("")");
  }
  CHECK(damaged > 0);
}

TEST_CASE("trace and run name every library that a program misses") {
  if (is_emulated()) skip_test("qemu does not run the audit module");
  const Scratch scratch;
  write_file(scratch / "app", build_library({.soname = {},
                                             .needs = {"libcustatevec.so.1", "libnvtiff.so.0"},
                                             .code = "int main(void) { return 0; }",
                                             .is_program = true}));
  std::filesystem::permissions(scratch / "app", std::filesystem::perms::owner_all);
  write_file(scratch / "venv/pyvenv.cfg", "include-system-site-packages = false\n");
  make_directories(scratch / "venv/lib/python3.12/site-packages");
  const Variables variables = {{"NVFIND_CATALOG_PATH", write_hermetic_layer(scratch / "layer")},
                               {"VIRTUAL_ENV", scratch / "venv"}};
  for (const Strings& words : {Strings{"run"}, {"trace", "--fix"}}) {
    Strings all = words;
    append(all, {"--", scratch / "app"});
    const Finished done = run_nvfind(all, variables);
    CHECK(done.code == 127);
    CHECK(done.out.empty());
    CHECK_CONTAINS(done.err, "pip install custatevec-cu13 nvidia-cublas nvidia-nvtiff-cu13");
  }
  CHECK(
      run_nvfind({"trace", "--fix", "--output", scratch / "fix.sh", "--", scratch / "app"}, variables).code ==
      127);
  CHECK(commands_of(read_file(scratch / "fix.sh")).size() == 2);
}

}  // namespace nvfind::test
