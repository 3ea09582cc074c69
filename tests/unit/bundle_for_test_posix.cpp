// Bundles of what a program uses.
#include <nlohmann/json.hpp>

#include "base/path.hpp"
#include "support/catch.hpp"
#include "support/kit.hpp"
#include "support/objects.hpp"

namespace nvfind::test {
namespace {

Strings names_in(const nlohmann::json& files, const char* key) {
  Strings names;
  for (const auto& file : files) names.push_back(name_of(file.at(key).get<std::string>()));
  std::ranges::sort(names);
  return names;
}

}  // namespace

TEST_CASE("a bundle for a program has what it needs and may open, and one for a trace what the run used") {
  Kit kit;
  const std::string app = kit.scratch / "app";
  write_file(kit.root + "/lib/libcurand.so.10", build_library({"libcurand.so.10"}));
  write_file(
      app,
      build_library(
          {.soname = {},
           .needs = {"libnvrtc.so.12"},
           .runpath = kit.root + "/lib",
           .code = R"(int main(int count, char** w) { return count > 1 && !dlopen("libcurand.so.10", 2); })",
           .is_program = true}));
  std::filesystem::permissions(app, std::filesystem::perms::owner_all);
  const auto bundle_for = [&](const std::string& path) {
    return nlohmann::json::parse(
        kit.nvfind({"bundle", "--for", path, "--to", kit.scratch / "out", "--json"}).out);
  };
  const auto whole = bundle_for(app);
  INFO(whole.dump(1));
  CHECK(names_in(whole.at("contents"), "path") ==
        Strings{"libcurand.so.10", "libnvrtc-builtins.so.12.4", "libnvrtc.so.12"});
  CHECK(has(names_in(whole.at("unused"), "source"), "libcublas.so.12"));
  CHECK(whole.at("unused").at(0).at("size") > 0);
  CHECK_CONTAINS(kit.nvfind({"bundle", "--for", app, "--to", kit.scratch / "out"}).out, "unused, 1 MB");

  const std::string trace = kit.scratch / "trace.json";
  write_file(trace, kit.nvfind({"check", app, "--json"}).out);
  CHECK(bundle_for(trace).at("error").at("cause") == "not-a-report");
  write_file(kit.scratch / "plain.so", build_library({"plain.so"}));
  CHECK(bundle_for(kit.scratch / "plain.so").at("error").at("cause") == "nothing-needed");
  if (is_emulated()) return;  // qemu does not run the audit module.
  REQUIRE(kit.nvfind({"trace", "--json", "--output", trace, "--", app}).code == 0);
  const auto used = bundle_for(trace);
  CHECK(names_in(used.at("contents"), "path") == Strings{"libnvrtc.so.12"});
  CHECK(has(names_in(used.at("unused"), "source"), "libnvrtc-builtins.so.12.4"));
  std::filesystem::remove_all(kit.root);
  CHECK(run({{app}, {{"LD_LIBRARY_PATH", kit.scratch / "out/lib"}}}).code == 0);
  CHECK(run_nvfind({"load", "--plan", kit.scratch / "out/nvfind-bundle.json"}).code == 0);
}

}  // namespace nvfind::test
