#include <nlohmann/json.hpp>

#include <nvfind/nvfind.hpp>

#include "base/path.hpp"
#include "base/platform.hpp"
#include "support/catch.hpp"
#include "support/kit.hpp"
#include "support/objects.hpp"

namespace nvfind::test {
namespace {

std::string save(const Kit& kit, Strings requests) {
  requests.insert(requests.begin(), {"plan", "--json"});
  write_file(kit.scratch / "plan.json", kit.nvfind(requests).out);
  return kit.scratch / "plan.json";
}

}  // namespace

TEST_CASE("a saved plan answers for its requests and their dependencies, with no search") {
  const Kit kit(Platform::host().is_windows() ? "kit é" : "kit \xE9");
  const std::string plan = save(kit, {"cublas", "nvrtc", "headers:nvrtc"});
  CHECK(run_nvfind({"plan", "--plan", plan}).out ==
        kit.nvfind({"plan", "cublas", "nvrtc", "headers:nvrtc"}).out);
  CHECK(run_nvfind({"plan", "NVRTC"}, {{"NVFIND_PLAN", plan}}).out ==
        cat(kit.builtins, "\n", kit.nvrtc, "\n"));
  // Not even the catalog is looked at.
  CHECK(run_nvfind({"load", "cublasLt", "library:nvrtc", "--plan", plan, "--catalog", kit.scratch / "none"})
            .out == cat(kit.cublas_lt, "\n", kit.nvrtc, "\n"));
  CHECK_CONTAINS(run_nvfind({"flags", "nvrtc", "--plan", plan}).out, "include");
  CHECK(run_nvfind({"flags", "cublas", "--libs", "--plan", plan}).out ==
        kit.nvfind({"flags", "cublas", "--libs"}).out);

  const Finished other = run_nvfind({"load", "cudart", "--plan", plan});
  CHECK(other.code == 1);
  CHECK_CONTAINS(other.err, plan + " has no cudart");
  const Strings doctor = {"doctor", "--sysroot", kit.root + "/include"};
  CHECK_CONTAINS(run_nvfind(doctor, {{"NVFIND_PLAN", plan}}).out,
                 "warning: lookups are answered from the saved plan");
  CHECK_CONTAINS(run_nvfind(doctor, {{"NVFIND_PLAN", plan + "x"}}).out, "error: the saved plan");
  CHECK_CONTAINS(run_nvfind({"find", "--plan", plan, "--cuda", "13"}).err, "is not for CUDA 13");
  CHECK(run_nvfind({"find", "--plan", plan, "--target", "windows-aarch64"}).code == 2);
  CHECK_CONTAINS(run_nvfind({"find", "acme", "--isolated"}, {{"NVFIND_PLAN", plan}}).err, "unknown name");
}

TEST_CASE("a plan is the same after it has been saved and read") {
  Kit kit;
  kit.variables.erase("NVFIND_PIN_CUDA");
  kit.variables["CUDA_HOME"] = kit.root + "/include";
  kit.variables["NVFIND_PIN_CURAND"] = kit.root + "/stubs/libcurand.so";

  const bool is_linux = !Platform::host().is_windows();
  if (is_linux) write_file(kit.root + "/stubs/libcurand.so", build_library({"libcurand.so.10"}));
  const std::string path = save(kit, {"cublas", is_linux ? "curand" : "nvrtc", "--allow-stubs"});
  const std::string again = run_nvfind({"plan", "--plan", path, "--json"}).out;
  CHECK(again == read_file(path));

  const Plan plan = Resolver({.plan = path}).resolve({});
  CHECK(plan.missing_drivers == Strings{"cuda"});
  CHECK(plan.files.back().stub == is_linux);
  const Warning& warning = plan.warnings.at(0);
  CHECK(warning.cause.code == CauseCode::variable_mended);
  CHECK(warning.message == to_string(warning.cause));
  CHECK_CONTAINS(warning.fix, "CUDA_HOME");
  CHECK(warning.steps.at(0).action == Action::set);
  CHECK(warning.steps.at(0).variable == "CUDA_HOME");
  CHECK(warning.steps.at(0).value == kit.root);
  // Here the loader is the judge of the driver.
  CHECK(run_nvfind({"load", "cublasLt", "--plan", path}).code == 0);
  if (is_linux)
    CHECK_CONTAINS(run_nvfind({"flags", "cublas", "--libs", "--plan", path}).out, "--allow-shlib-undefined");
}

TEST_CASE("a plan without its files is not loaded") {
  Plan plan;
  plan.target = Platform::host().name();
  plan.results = {{"nvrtc", Kind::library, "/libnvrtc.so.12", "pin", {}, {}}};
  CHECK_THROWS_AS(Resolver().load(plan), Error);
}

TEST_CASE("a plan lists the variables that it depended on, and no others") {
  Kit kit;
  kit.variables["UNRELATED"] = "1";
  const auto variables = nlohmann::json::parse(read_file(save(kit, {"nvrtc"}))).at("variables");
  CHECK(variables.at("CUDA_HOME") == kit.root);
  CHECK(variables.at("NVFIND_CATALOG_PATH") == kit.variables["NVFIND_CATALOG_PATH"]);
  for (const char* unset : {"CUDA_PATH", "CONDA_PREFIX", "NVFIND_PIN_NVRTC", "NVFIND_CUDA"})
    CHECK(variables.at(unset).is_null());
  for (const char* unread : {"UNRELATED", "CUDNN_PATH", "NVHPC_ROOT", "NVFIND_LOG"})
    CHECK(!variables.contains(unread));
}

TEST_CASE("a plan is refused by the name of a file that has changed") {
  const Kit kit;
  const std::string plan = save(kit, {"nvrtc", "cublasLt"});
  Options options;
  options.environment = kit.variables;
  const Plan unsaved = Resolver(options).resolve({"nvrtc"});
  const auto check_refused = [&](const std::string& words) {
    const Finished refused = run_nvfind({"load", "nvrtc", "--plan", plan});
    CHECK(refused.code == 1);
    CHECK_CONTAINS(refused.err, kit.builtins + words);
    CHECK_THROWS_AS(Resolver(options).load(unsaved), Error);
    CHECK(run_nvfind({"load", "cublasLt", "--plan", plan}).code == 0);
  };
  const auto time = std::filesystem::last_write_time(as_path(kit.builtins));
  std::filesystem::last_write_time(as_path(kit.builtins), time + std::chrono::seconds(2));
  check_refused(" has changed");
  write_file(kit.builtins, read_file(kit.builtins).substr(0, 5000));
  std::filesystem::last_write_time(as_path(kit.builtins), time);
  check_refused(" has changed");
  std::filesystem::remove(as_path(kit.builtins));
  check_refused(" is gone");
}

TEST_CASE("what is not a saved plan gets a message that names the cause") {
  const Kit kit;
  const std::string path = save(kit, {"nvrtc"});
  const std::string good = read_file(path);
  const auto with = [&](const std::string& text) {
    write_file(path, text);
    return run_nvfind({"find", "--plan", path});
  };
  CHECK(with("\xEF\xBB\xBF" + replace_all(good, "\n", "\r\n")).out == kit.nvrtc + "\n");
  for (const auto& [text, cause] :
       Variables{{"", "not one whole JSON object"},
                 {good.substr(0, good.size() / 2), "not one whole JSON object"},
                 {std::string("\xFF\xFE{\0}\0", 6), "in UTF-8"},
                 {kit.nvfind({"plan", "cudnn", "--json"}).out, "holds the error"},
                 {replace_all(good, R"("format": 1)", R"("format": 2)"), "is in format 2"},
                 {replace_all(good, R"("stamp")", R"("stump")"), "'stamp' not found"},
                 {replace_all(good, R"("needs": [])", R"("needs": [9])"), "a need is not among its files"},
                 {replace_all(good, R"("needs": [])", R"("needs": [1e40])"), "not a whole number"},
                 {replace_all(good, R"("size": )", R"("size": -)"), "not a whole number"},
                 {replace_all(good, R"("soname": ")", R"("soname": "../)"), "has a directory in it"},
                 {std::string(1'000'000, '['), "deeper than 32"},
                 {good + std::string(std::size_t{16} << 20U, ' '), "16 MiB"}}) {
    const Finished refused = with(text);
    CHECK(refused.code == 2);
    CHECK_CONTAINS(refused.err, cause);
  }
  CHECK_CONTAINS(run_nvfind({"find", "--plan", kit.scratch / "none"}).err, "cannot be read");
}

TEST_CASE("a saved result stays the companion when the plan lists that as an entry of its own") {
  const Kit kit("kit");
  auto plan = nlohmann::json::parse(kit.nvfind({"plan", "--json", name_of(kit.builtins)}).out);
  REQUIRE(plan["files"][0]["path"] == kit.builtins);
  plan["files"][0].update({{"name", "builtins"}, {"request", "builtins"}, {"role", "dependency"}});
  write_file(kit.scratch / "plan.json", plan.dump());
  CHECK(run_nvfind({"find", "--plan", kit.scratch / "plan.json"}).out == kit.builtins + "\n");
}

}  // namespace nvfind::test
