// Reports that are pasted, compared and audited.
#include <nvfind/nvfind.h>

#include <nlohmann/json.hpp>

#include "base/path.hpp"
#include "support/catch.hpp"
#include "support/kit.hpp"
#include "support/objects.hpp"

namespace nvfind::test {

TEST_CASE("doctor writes the home as ~, and its commands still work") {
  Kit kit("me/my kit");
  const std::string home = kit.scratch / "me";
  kit.variables["HOME"] = home;
  write_file(kit.root + "/bin/ptxas", "no run bit");
  const std::string text = kit.nvfind({"doctor"}).out;
  CHECK(text.find(home) == std::string::npos);
  CHECK_CONTAINS(text, "  ~/my kit  CUDA");
  const std::string command = "chmod a+x ~/'my kit/bin/ptxas'";
  CHECK_CONTAINS(text, cat("fix: ", command, "\n"));
  CHECK(run_script("PATH=/usr/bin:/bin; " + command, {}, {{"HOME", home}}).code == 0);
  CHECK(kit.nvfind({"doctor"}).out.find("chmod") == std::string::npos);
  CHECK(with_tilde("/h/me2 /x/h/me P=/h/me:/h/me/a", "/h/me/") == "/h/me2 /x/h/me P=~:~/a");
  CHECK(with_tilde("/a /b", "/") == "/a /b");
}

TEST_CASE("a comparison prints only what differs, the saved value first") {
  Kit first;
  Kit second;
  for (Kit* kit : {&first, &second}) kit->variables["HOME"] = kit->scratch.path();
  const std::string saved = first.scratch / "a.json";
  write_file(saved, first.nvfind({"doctor", "--json"}).out);
  CHECK(second.nvfind({"doctor", "--compare", saved}).out.empty());

  write_file(second.root + "/lib64/libcustatevec.so.1.7.0", build_library({"libcustatevec.so.1"}));
  make_link(second.root + "/lib64/libcustatevec.so.1", "libcustatevec.so.1.7.0");
  second.variables["NVFIND_CUDA"] = "12";
  const Strings lines = split(second.nvfind({"doctor", "--compare", saved}).out, "\n");
  REQUIRE(lines.size() == 2);
  CHECK(lines[0].starts_with("custatevec: none -> 1.7.0 "));
  CHECK(lines[1] == "variable NVFIND_CUDA: none -> 12");
  const auto json = nlohmann::json::parse(second.nvfind({"doctor", "--compare", saved, "--json"}).out);
  CHECK(json.at("differences").at(1) ==
        nlohmann::json{{"what", "variable NVFIND_CUDA"}, {"saved", nullptr}, {"now", "12"}});
  CHECK(split(run_script(R"(PATH=/usr/bin:/bin cat "$1" | NVFIND doctor --compare /dev/stdin)", saved,
                         second.variables)
                  .out,
              "\n") == lines);

  // A report of 0.2.0 has no libraries and no variables.
  auto old = nlohmann::json::parse(read_file(saved));
  for (const char* key : {"libraries", "variables", "python", "gpus", "coverage"}) old.erase(key);
  write_file(first.scratch / "old.json", "\xEF\xBB\xBF" + replace_all(old.dump(1), "\n", "\r\n"));
  CHECK(second.nvfind({"doctor", "--compare", first.scratch / "old.json"}).out.empty());

  const std::string library = first.scratch / "libapp.so";
  write_file(library, build_library({"libapp.so", {"libcustatevec.so.1"}}));
  for (Kit* kit : {&first, &second}) kit->variables["LD_LIBRARY_PATH"] = kit->root + "/lib64";
  write_file(first.scratch / "check.json", second.nvfind({"check", library, "--json"}).out);
  const Finished checked = first.nvfind({"check", library, "--compare", first.scratch / "check.json"});
  CHECK_CONTAINS(checked.out, "at ~/kit/lib64/libcustatevec.so.1 -> not found\n");
  CHECK_CONTAINS(checked.out, "error not-found: none -> ~/libapp.so asks for libcustatevec.so.1");
  CHECK(checked.code == 1);

  char* text = nullptr;
  REQUIRE(nvfind_compare(read_file(saved).c_str(), json.dump().c_str(), &text, nullptr) == NVFIND_OK);
  CHECK(nlohmann::json::parse(text).at("differences") == json.at("differences"));
  nvfind_text_free(text);
}

TEST_CASE("a report that cannot be compared is refused before the command starts") {
  const Kit kit;
  const std::string path = kit.scratch / "saved.json";
  const auto complaint = [&] {
    const Finished done = kit.nvfind({"trace", "--compare", path, "--", "/bin/echo", "started"});
    CHECK(done.code == 2);
    CHECK(done.out.empty());
    return done.err;
  };
  CHECK_CONTAINS(complaint(), "No such file");
  for (const auto& [text, why] :
       Variables{{kit.nvfind({"doctor", "--json"}).out, "it is one of doctor"},
                 {kit.nvfind({"doctor"}).out, "not one whole JSON object in UTF-8"},
                 {kit.nvfind({"plan", "cublas", "--json"}).out, "'problems' not found"},
                 {R"({"format": 1, "problems": [7], "files": 3})", "is not a saved report of check"}}) {
    write_file(path, text);
    CHECK_CONTAINS(complaint(), why);
  }
  CHECK_CONTAINS(kit.nvfind({"doctor", "--compare", "/dev/zero"}).err, "limit of 64 MiB");
  CHECK(kit.nvfind({"doctor", "--fix", "--compare", path}).code == 2);
}

TEST_CASE("a bill of materials has each file's hash and package, and shows its progress on a terminal") {
  Kit kit;
  const std::string wheel = kit.scratch / "site/nvidia/curand/lib/libcurand.so.10";
  write_file(wheel, build_library({"libcurand.so.10"}) + std::string(3'000'000, 'x'));
  write_file(kit.scratch / "site/nvidia_curand_cu12-10.3.5.147+x.dist-info/RECORD",
             "nvidia/curand/lib/libcurand.so.10,,\n");
  kit.variables["PYTHONPATH"] = kit.scratch / "site";
  const std::string hash = run_tool({"sha256sum", wheel}).substr(0, 64);
  const Strings of_site = {"list", "--all", "--under", kit.scratch / "site", "--format", "cyclonedx"};
  for (const auto& [words, place] : std::map<Strings, std::string>{
           {of_site, wheel},
           {{"bundle", "curand", "--to", kit.scratch / "out", "--format", "cyclonedx"},
            "lib/libcurand.so.10"}}) {
    const auto bill = nlohmann::json::parse(kit.nvfind(words).out);
    REQUIRE(bill.at("components").size() == 1);
    const auto& component = bill.at("components").at(0);
    CHECK(component.at("purl") == "pkg:pypi/nvidia-curand-cu12@10.3.5.147%2Bx");
    CHECK(component.at("hashes").at(0).at("content") == hash);
    CHECK(component.at("evidence").at("occurrences").at(0).at("location") == place);
  }
  CHECK(kit.nvfind(of_site).err.empty());
  Command shown{of_site, kit.variables};
  shown.words.insert(shown.words.begin(), NVFIND_PROGRAM);
  shown.on_terminal = true;
  CHECK_CONTAINS(run(shown).out, "\rhashing: 100% of 4 MB");
  CHECK(kit.nvfind({"list", "--format", "spdx"}).code == 2);

  nvfind_resolver* resolver = nullptr;
  char* text = nullptr;
  REQUIRE(nvfind_resolver_new(nullptr, &resolver, nullptr) == NVFIND_OK);
  REQUIRE(nvfind_inventory(resolver, (kit.scratch / "site").c_str(), "cyclonedx", &text, nullptr) ==
          NVFIND_OK);
  CHECK_CONTAINS(text, hash);
  nvfind_text_free(text);
  nvfind_resolver_free(resolver);
}

}  // namespace nvfind::test
