// Where a toolkit's tree goes, and what becomes of it later.
#include "base/path.hpp"
#include "support/bystander.hpp"
#include "support/catch.hpp"

namespace nvfind::test {
namespace {

/// The runtime and a compiler, as CUDA 13's wheels.
class Wheels {
 public:
  Wheels() {
    write_file(root + "/lib/libcudart.so.13", build_library({"libcudart.so.13"}));
    write_file(root + "/include/cuda_runtime.h", "// runtime\n");
    write_file(root + "/include/crt/host_config.h", "// crt\n");
    write_file(root + "/bin/nvcc", "#!/bin/sh\necho \"$0\"\n");
    std::filesystem::permissions(root + "/bin/nvcc", std::filesystem::perms::owner_all);
  }

  [[nodiscard]] nlohmann::json nvfind(const std::string& words) const {
    return nlohmann::json::parse(run_nvfind(split(words + " --json", " "), variables).out);
  }
  [[nodiscard]] std::string state(const std::string& options = {}) const {
    const auto report = nvfind(cat("toolkit --to ", tree, " ", options));
    return report.contains("error") ? report.at("error").at("cause") : report.at("state");
  }
  [[nodiscard]] std::vector<nlohmann::json> stale() const {
    std::vector<nlohmann::json> problems = nvfind("doctor").at("problems");
    std::erase_if(problems, [](const auto& problem) { return problem.at("code") != "stale-toolkit"; });
    return problems;
  }

  Scratch scratch;
  std::string root = scratch / "site/nvidia/cu13";
  std::string tree = scratch / "tree";
  Variables variables = {{"PYTHONPATH", scratch / "site"},
                         {"HOME", scratch / "home"},
                         {"PATH", "/usr/bin:/bin"},
                         {"NVFIND_CATALOG_PATH", write_hermetic_layer(scratch / "layer")}};
};

}  // namespace

TEST_CASE("a tree has a script for a program that others would follow out of it, and makes itself again") {
  Wheels wheels;
  std::filesystem::copy(wheels.root + "/bin/nvcc", wheels.root + "/bin/ptxas");
  CHECK(wheels.state() == "written");
  CHECK(!std::filesystem::is_symlink(wheels.tree + "/bin/ptxas"));
  CHECK(run_tool({wheels.tree + "/bin/ptxas"}) == wheels.root + "/bin/ptxas\n");
  CHECK(wheels.state("--prefix " + wheels.tree) == "reused");
}

TEST_CASE("a tree without a compiler keeps builds from another one, and without headers no build starts") {
  Wheels wheels;
  std::filesystem::remove(wheels.root + "/bin/nvcc");
  const auto build = [&](const std::string& script) {
    return run_nvfind({"run", "--toolkit", "--", "sh", "-c", script}, wheels.variables);
  };
  CHECK_CONTAINS(build("nvcc --version").out, " V13.0.0");
  const Finished refused = build("nvcc a.cu 2>&1");
  CHECK(refused.code == 1);
  CHECK_CONTAINS(refused.out, "pip install nvidia-cuda-nvcc");
  CHECK(wheels.state() == "written");
  CHECK(wheels.nvfind("find nvcc --prefix " + wheels.tree).at("error").at("code") == "not-found");

  std::filesystem::remove(wheels.root + "/include/cuda_runtime.h");
  const Finished stopped = build("echo started");
  CHECK(stopped.code == 1);
  CHECK(stopped.out.empty());
  CHECK_CONTAINS(stopped.err, "pip install nvidia-cuda-runtime");
}

TEST_CASE("a set has one path in the cache, and another set another") {
  Wheels wheels;
  const auto planned = wheels.nvfind("toolkit --dry-run");
  const std::string first = planned.at("directory");
  CHECK(planned.at("state") == "planned");
  CHECK(parent_of(first) == wheels.scratch / "home/.cache/nvfind/toolkits");
  CHECK(run_nvfind({"run", "--toolkit", "--dry-run", "--", "true"}, wheels.variables).code == 0);
  CHECK(!std::filesystem::exists(wheels.scratch / "home"));
  CHECK(run_nvfind({"run", "--toolkit", "--", "nvcc"}, wheels.variables).out == first + "/bin/nvcc\n");
  CHECK(run_nvfind({"run", "--toolkit", "--", "sh", "-c",
                    "echo $CUDA_HOME $CUDA_PATH $CUDAToolkit_ROOT $CUDACXX $LD_LIBRARY_PATH"},
                   wheels.variables)
            .out == cat(first, " ", first, " ", first, " ", first, "/bin/nvcc ", first, "/lib64\n"));
  CHECK(wheels.nvfind("toolkit cudart").at("state") == "reused");

  write_file(wheels.root + "/lib/libcurand.so.10", build_library({"libcurand.so.10"}));
  const std::string second = wheels.nvfind("toolkit").at("directory");
  CHECK(second != first);
  CHECK(wheels.stale().empty());
  std::filesystem::remove(wheels.root + "/lib/libcurand.so.10");
  CHECK(wheels.nvfind("toolkit").at("directory") == first);
  REQUIRE(wheels.stale().size() == 1);
  CHECK_CONTAINS(wheels.stale()[0].at("fix").get<std::string>(), "rm -r " + second);

  wheels.variables["XDG_CACHE_HOME"] = wheels.scratch / "cache";
  CHECK(wheels.nvfind("toolkit --dry-run").at("directory") ==
        wheels.scratch / "cache/nvfind/toolkits/" + name_of(first));
}

TEST_CASE("a stock toolkit is used as it is") {
  Wheels wheels;
  const std::string stock = wheels.scratch / "cuda-13.0";
  std::filesystem::rename(wheels.root, stock);
  wheels.variables["CUDA_HOME"] = stock;
  CHECK(wheels.nvfind("toolkit --dry-run").at("state") == "planned");
  make_link(stock + "/lib64", "lib");
  make_link(stock + "/lib/libcudart.so", "libcudart.so.13");
  CHECK(wheels.nvfind("toolkit").at("state") == "stock");
  CHECK(run_nvfind({"run", "--toolkit", "--", "nvcc"}, wheels.variables).out == stock + "/bin/nvcc\n");
  CHECK(wheels.state() == "written");
  write_file(wheels.scratch / "site/nvidia/nccl/lib/libnccl.so.2", build_library({"libnccl.so.2"}));
  CHECK(wheels.nvfind("toolkit").at("state") == "written");
}

TEST_CASE("a tree whose targets have gone is reported, and doctor's command rebuilds it") {
  Wheels wheels;
  REQUIRE(wheels.state() == "written");
  wheels.variables["CUDA_HOME"] = wheels.tree;
  CHECK(wheels.state() == "reused");
  std::filesystem::remove(wheels.tree + "/lib/libcudart.so");
  CHECK(wheels.state() == "written");

  std::filesystem::rename(wheels.scratch / "site", wheels.scratch / "other");
  wheels.variables["PYTHONPATH"] = wheels.scratch / "other";
  REQUIRE(wheels.stale().size() == 1);
  CHECK(wheels.stale()[0].at("severity") == "error");
  CHECK(wheels.stale()[0].at("fix") == "nvfind toolkit --to " + wheels.tree);
  CHECK(wheels.state() == "written");
  CHECK(wheels.stale().empty());
  CHECK(read_file(wheels.tree + "/include/cuda_runtime.h") == "// runtime\n");
}

TEST_CASE("the command that rebuilds a tree has the options that the tree was made with") {
  Wheels wheels;
  const std::string catalog = wheels.variables.extract("NVFIND_CATALOG_PATH").mapped();
  const std::string site = wheels.variables.extract("PYTHONPATH").mapped();
  const std::string options = cat("--catalog ", catalog, " --site-packages ", site, " --isolated");
  REQUIRE(wheels.state(options) == "written");
  std::filesystem::remove(wheels.root + "/bin/nvcc");
  wheels.variables["CUDA_HOME"] = wheels.tree;
  wheels.variables["NVFIND_CATALOG_PATH"] = catalog;
  REQUIRE(wheels.stale().size() == 1);
  const nlohmann::json step = wheels.stale()[0].at("steps").at(0);
  CHECK(step.at("text") == cat("nvfind toolkit ", options, " --to ", wheels.tree));
  const Strings words = step.at("words");
  CHECK(run_nvfind({words.begin() + 1, words.end()}).code == 0);
  CHECK(wheels.stale().empty());

  REQUIRE(wheels.state(options + " --copy") == "written");
  CHECK_CONTAINS(read_file(wheels.tree + "/nvfind-toolkit.json"), "\"--copy\"");
}

TEST_CASE("replacing a tree loses nothing") {
  Wheels wheels;
  REQUIRE(wheels.state() == "written");
  write_file(wheels.tree + "/include/mine.h", "mine");
  CHECK(wheels.state() == "reused");
  CHECK(wheels.state("--copy") == "bundle-touched");
  std::filesystem::remove(wheels.tree + "/include/mine.h");
  CHECK(wheels.state("--copy") == "written");
  CHECK(read_file(wheels.root + "/include/crt/host_config.h") == "// crt\n");
  CHECK(wheels.state("--copy") == "reused");
  write_file(wheels.root + "/include/cuda_runtime.h", "// changed\n");
  CHECK(wheels.state("--copy") == "written");

  // The copies are now the only files, and links to them would take their place.
  std::filesystem::remove_all(wheels.scratch / "site");
  wheels.variables["CUDA_HOME"] = wheels.tree;
  CHECK(wheels.state() == "tree-of-itself");
  CHECK(read_file(wheels.tree + "/include/cuda_runtime.h") == "// changed\n");
}

TEST_CASE("of several runs at once, one writes the tree") {
  const Wheels wheels;
  const Finished finished =
      run_script("for i in 1 2 3 4 5 6; do (NVFIND toolkit --to \"$1\" | tail -n 1) & done; wait",
                 wheels.tree, wheels.variables);
  Strings verbs;
  for (const auto& line : split(finished.out, "\n")) verbs.push_back(split(line, " ").at(0));
  std::ranges::sort(verbs);
  CHECK(verbs == Strings{"kept", "kept", "kept", "kept", "kept", "wrote"});
}

TEST_CASE("a limit on a file's size is an error, and leaves nothing behind") {
  const Wheels wheels;
  for (const std::string command : {"bundle cudart", "toolkit --copy"}) {
    const Finished finished = run_script(cat("ulimit -f 8; NVFIND ", command, " --to \"$1/tree\""),
                                         wheels.scratch / "out", wheels.variables);
    CHECK(finished.code == 2);
    CHECK_CONTAINS(finished.err, "File too large");
    CHECK(std::filesystem::is_empty(wheels.scratch / "out"));
  }
}

}  // namespace nvfind::test
