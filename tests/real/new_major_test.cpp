// CUDA 13, taken out of the catalog and drafted again from NVIDIA's own packages.
#include "real/host.hpp"
#include "support/own_prefix.hpp"

namespace nvfind::test {
namespace {

/// What a user would see of a lookup in one installation.
Json answers_of(const std::string& program, const Variables& variables) {
  const auto report = [&](const std::string& words) {
    Strings all = split(words + " --json", " ");
    all.insert(all.begin(), program);
    return Json::parse(run({all, variables}).out);
  };
  Json answers = Json::object();
  const Json listed = report("list");
  for (Json entry : listed.at("entries")) {
    entry.erase("error");
    if (entry.at("found") == true) answers[cat(entry.at("kind").dump(), entry.at("name").dump())] = entry;
  }
  for (const char* words :
       {"plan cusparse nvrtc curand", "plan cudart curand nvcc cccl", "find curand --driver 535",
        "find curand --driver 580", "find cudart --gpu V100", "find cudart --gpu T4"}) {
    Json whole = report(words);
    answers[words] = {whole["files"], whole["results"], whole["warnings"], whole["error"]["code"]};
  }
  return answers;
}

}  // namespace

TEST_CASE("CUDA 13, drafted again, gives the bundled catalog's answers for 13 and for 12") {
  for (const auto& [variable, tree] :
       {std::pair{"CONDA_PREFIX", "whole13"}, {"PYTHONPATH", "wheels/whole13"}}) {
    INFO(tree);
    Prefix prefix;
    prefix.variables["NVFIND_CATALOG_PATH"] = write_hermetic_layer(prefix.scratch / "hermetic");
    run_tool({NVFIND_SOURCE "/tests/releases/run.sh", "../real/without_13.py",
              prefix.scratch / "share/nvfind/catalog"});
    Variables variables = prefix.variables;
    variables[variable] = real(tree);
    REQUIRE(run({{prefix.program, "find", "cudart"}, variables}).code == 1);

    const std::string release = prefix.scratch / "release";
    const Finished drafted = prefix.nvfind({"catalog", "new", real(tree), "--to", release});
    INFO(drafted.err);
    REQUIRE(drafted.code == 0);
    CHECK_CONTAINS(prefix.nvfind({"catalog", "validate", release}).err,
                   "driver/minimum/13 is yet to be filled in");
    for (const char* name : {"/search/rules.yaml", "/search/rules.gpus.yaml"})
      write_file(release + name,
                 replace_all(replace_all(read_file(release + name), "ids: TODO", "ids: []"), "TODO", "580"));
    CHECK(prefix.nvfind({"catalog", "validate", release}).err.empty());
    REQUIRE(prefix.nvfind({"catalog", "install", release}).code == 0);
    CHECK(prefix.nvfind({"catalog", "verify", "--prefix", real(tree)}).code == 0);

    for (const auto& [name, place] :
         {std::pair{variable, tree}, {"CONDA_PREFIX", "cu124"}, {"PYTHONPATH", "wheels/cu12"}}) {
      variables = prefix.variables;
      variables[name] = real(place);
      const Json bundled = answers_of(NVFIND_PROGRAM, variables);
      const Json own = answers_of(prefix.program, variables);
      CHECK(bundled.size() > 10);
      for (const auto& [question, answer] : bundled.items()) {
        INFO(place << ": " << question);
        CHECK(own.value(question, Json()) == answer);
      }
    }
  }
}

}  // namespace nvfind::test
