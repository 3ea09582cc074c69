// Finding and loading real files.
#include <filesystem>
#include <iostream>
#include <nlohmann/json.hpp>

#include "base/path.hpp"
#include "read/system/process.hpp"
#include "real/host.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/readelf.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {
namespace {

namespace fs = std::filesystem;

void check_loads_all(const Host& machine, const std::string& directory, const std::string& found_via) {
  const Json answer = machine.nvfind("load cublas cusolver cudnn nccl nvrtc");
  INFO(answer.dump(2));
  REQUIRE(answer.at("results").size() == 5);
  CHECK(answer.at("warnings").empty());
  for (const Json& result : answer.at("results")) {
    CHECK(parent_of(result.at("path").get<std::string>()) == directory);
    CHECK(result.at("found_via") == found_via);
    CHECK(result.at("cuda") == "12.4");
  }
  CHECK(answer.at("results").at(0).at("version") == "12.4.5.8");
  CHECK_CONTAINS(machine.run_program({NVFIND_EXAMPLE}).out, ".entry scale");
}

/// Returns how many requests the peer has an answer to.
int compare_with_peer(const Host& machine, const std::string& installation) {
  int compared = 0;
  for (const auto& line : split(read_file(NVFIND_SOURCE "/tests/data/components.txt"), "\n")) {
    if (line.starts_with('#')) continue;
    const std::string request = split(line, " ").at(0);
    const Finished peer =
        machine.run_program({real("peer/bin/python"), NVFIND_SOURCE "/tests/real/peer.py", request});
    INFO(request << "\n" << peer.out << peer.err);
    const Json theirs = peer.code == 0 ? Json::parse(peer.out) : Json();
    REQUIRE((peer.code == 0 || peer.err.find("UnsupportedBinaryError") != std::string::npos));
    // The peer cannot be kept from this machine's own toolkit, so its answers from there do not count.
    if (theirs.is_null() ||
        !is_inside(fs::canonical(theirs.at("path").get<std::string>()).string(), installation))
      continue;
    const Json ours = machine.nvfind("find " + request);
    INFO(ours.dump(2));
    const Json& result = ours.at("results").at(0);
    CHECK(fs::equivalent(result.at("path").get<std::string>(), theirs.at("path").get<std::string>()));
    // This release of the peer has the label CUDA_HOME, which later ones call CUDA_PATH.
    if (theirs.contains("found_via"))
      CHECK(result.at("found_via") == replace_all(theirs.at("found_via"), "CUDA_HOME", "CUDA_PATH"));
    ++compared;
  }
  std::cout << "compared with cuda-pathfinder in " << name_of(installation) << ": " << compared
            << " requests\n";
  return compared;
}

/// Compiles a kernel that includes CCCL, with the compiler and the headers that are found. Returns the fix of
/// the warning that they do not go together, which must come exactly if the compilation fails.
std::string fix_for_compiler(const Variables& variables) {
  const Json answer = Host(variables).nvfind("find nvcc headers:cudart cccl");
  INFO(answer.dump(2));
  const auto path = [&](std::size_t i) { return answer.at("results").at(i).at("path").get<std::string>(); };
  const Scratch work;
  write_file(work / "kernel.cu",
             "#include <cuda/std/type_traits>\n__global__ void idle() {}\nvoid go() { idle<<<1, 1>>>(); }\n");
  const Finished compiled =
      run({{path(0), "-allow-unsupported-compiler", "-I" + path(1), "-I" + path(2), "-c", "kernel.cu"},
           {{"PATH", process::variables()["PATH"]}},
           work.path()});
  INFO(compiled.err);
  const Json& warnings = answer.at("warnings");
  REQUIRE(warnings.size() == (compiled.code == 0 ? 0 : 1));
  CHECK(Host(variables).nvfind("doctor").at("problems").size() == warnings.size());
  if (warnings.empty()) return "";
  CHECK_CONTAINS(compiled.err, "CUDA compiler and CUDA toolkit headers are incompatible");
  CHECK(warnings[0].at("code") == "relation-broken");
  return warnings[0].at("fix");
}

}  // namespace

TEST_CASE("the big five load from a conda environment") {
  check_loads_all(Host(Variables{{"CONDA_PREFIX", real("cu124")}}), real("cu124/lib"), "conda");
}

TEST_CASE("the big five load from a toolkit") {
  check_loads_all(Host(Variables{{"CUDA_HOME", real("toolkit")}}), real("toolkit/lib64"), "CUDA_PATH");
}

TEST_CASE("cuSPARSE 12.4 passes over nvJitLink 12.1") {
  const Host machine({{"CONDA_PREFIX", real("cu121")}, {"CUDA_HOME", real("toolkit")}});
  CHECK(machine.nvfind("find nvJitLink").at("results").at(0).at("version") == "12.1.105");
  const Json files = machine.nvfind("load cusparse").at("files");
  REQUIRE(files.size() == 2);
  CHECK(files[0].at("path") == real("toolkit/lib64/libnvJitLink.so.12"));
  CHECK(files[1].at("path") == real("toolkit/lib64/libcusparse.so.12"));
}

TEST_CASE("cuSPARSE 12.4 with only nvJitLink 12.1 is a conflict") {
  const Scratch alone;
  const std::string older = real("cu121/lib/libnvJitLink.so.12");
  fs::create_directory(alone / "lib64");
  fs::copy_file(real("toolkit/lib64/libcusparse.so.12"), alone / "lib64/libcusparse.so.12");
  for (const Variables& variables : {Variables{{"CONDA_PREFIX", real("cu121")}, {"CUDA_HOME", alone.path()}},
                                     Variables{{"LD_PRELOAD", older}, {"CUDA_HOME", real("toolkit")}}}) {
    const Json error = Host(variables).nvfind("load cusparse").at("error");
    CHECK(error.at("code") == "conflict");
    CHECK_CONTAINS(error.at("message"), older);
    CHECK_CONTAINS(error.at("message"), variables.at("CUDA_HOME") + "/lib64/libcusparse.so.12");
    CHECK_CONTAINS(error.at("message"), "__nvJitLinkComplete_12_4");
  }
}

TEST_CASE("NVRTC with no run path, off the search path, compiles with the builtins beside it") {
  const Scratch odd;
  for (const char* name : {"libnvrtc.so.12", "libnvrtc-builtins.so.12.4"}) {
    fs::copy_file(real("cu124/lib/") + name, odd / name);
    run_tool({"patchelf", "--remove-rpath", odd / name});
  }
  Variables variables = {
      {"NVFIND_PIN_NVRTC", odd.path()}, {"CUDA_HOME", real("toolkit")}, {"LD_DEBUG", "files"}};
  const Finished compiled = Host(variables).run_program({NVFIND_EXAMPLE});
  CHECK_CONTAINS(compiled.out, ".entry scale");
  CHECK_CONTAINS(compiled.err, "calling init: " + odd / "libnvrtc-builtins.so.12.4");

  // Without the entry's companions the same files fail, so it is the preload that made them work.
  write_file(odd / "config/nvfind/catalog/nvrtc.yaml", "library: libnvrtc.so.12\n");
  variables["XDG_CONFIG_HOME"] = odd / "config";
  if (run({{"true"}, {{"LD_PRELOAD", "libnvrtc-builtins.so.12.4"}}}).err.empty())
    skip_test("this machine's loader has builtins 12.4 of its own, so no load fails without a preload");
  CHECK_CONTAINS(Host(variables).run_program({NVFIND_EXAMPLE}).err, "NVRTC error 7");
}

TEST_CASE("NVIDIA's stub is refused as the driver") {
  const Scratch links;
  make_link(links / "libcuda.so.1", real("toolkit/lib64/stubs/libcuda.so"));
  const Host machine({{"LD_LIBRARY_PATH", links.path()}, {"CUDA_HOME", real("toolkit")}});
  CHECK_CONTAINS(machine.nvfind("find cuda").at("error").at("message"), "link-time stub");
  CHECK(machine.nvfind("find cuda --allow-stubs").at("results").at(0).at("path") ==
        real("toolkit/lib64/stubs/libcuda.so"));
}

TEST_CASE("libdevice cut short is passed") {
  const Scratch cut;
  const std::string whole = real("cu124/nvvm/libdevice/libdevice.10.bc");
  write_file(cut / "nvvm/libdevice/libdevice.10.bc", read_file(whole).substr(0, 100'000));
  const Host machine({{"NVFIND_PREFIX", cut.path()}, {"CONDA_PREFIX", real("cu124")}});
  CHECK(machine.nvfind("find device").at("results").at(0).at("path") == whole);
}

TEST_CASE("doctor finds nothing wrong with a whole environment") {
  const Json diagnosis = Host(Variables{{"CONDA_PREFIX", real("cu124")}}).nvfind("doctor");
  CHECK(diagnosis.at("problems") == Json::array());
  REQUIRE(diagnosis.at("installations").size() == 1);
  CHECK(diagnosis.at("installations").at(0).at("cuda") == "12.4");
}

TEST_CASE("nvcc beside other headers is a warning exactly if it cannot compile") {
  const auto in_conda = [](const std::string& pair) {
    return fix_for_compiler({{"CONDA_PREFIX", real("mixed/" + pair + "/env")}});
  };
  const auto in_wheels = [](const std::string& pair) {
    return fix_for_compiler({{"PYTHONPATH", real("mixed/" + pair + "/site")}});
  };
  CHECK(in_wheels("cu130-cu130").empty());
  CHECK(in_wheels("cu132-cu130") ==
        "pip install 'nvidia-cuda-nvcc==13.0.*' 'nvidia-cuda-crt==13.0.*' 'nvidia-nvvm==13.0.*'");
  // The command is that of the tool which made the environment.
  CHECK_CONTAINS(in_conda("cu130-cu132"),
                 " install -c conda-forge 'cuda-nvcc==13.2.*' 'cuda-crt==13.2.*' 'cuda-nvvm-impl==13.2.*' "
                 "'cuda-nvcc-tools==13.2.*' 'cuda-nvvm-tools==13.2.*'");
  // The CCCL of CUDA 12 has no such check.
  CHECK(in_conda("cu129-cu124").empty());
  // A compiler that goes with the headers wins over the one beside them.
  CHECK(Host({{"PYTHONPATH", real("mixed/cu132-cu130/site")}, {"CONDA_PREFIX", real("cu130")}})
            .nvfind("find headers:cudart nvcc")
            .at("results")
            .at(1)
            .at("path") == real("cu130/bin/nvcc"));
}

TEST_CASE("each file of a whole environment has its package's release, and no relation is broken") {
  const Host machine(Variables{{"CONDA_PREFIX", real("cu132")}});
  CHECK(machine.nvfind("doctor").at("problems") == Json::array());
  const Json plan = machine.nvfind("plan nvcc ptxas crt nvvm device nvptxcompiler nvtx headers:nvtx cccl");
  for (const Json& file : plan.at("files")) {
    INFO(file.dump(2));
    const std::string release = file.at("release");
    CHECK((release.starts_with("13.2.") && !release.ends_with("*")));
  }
}

TEST_CASE("the ELF reader agrees with readelf on every real library") {
  int checked = 0;
  for (const char* environment : {"cu124", "cu121"}) {
    for (const auto& entry : fs::recursive_directory_iterator(real(environment))) {
      if (entry.is_symlink() || !link_name_of(entry.path().filename().string()).ends_with(".so")) continue;
      if (entry.file_size() < 1024) continue;  // A linker script.
      check_against_readelf(entry.path());
      ++checked;
    }
  }
  std::cout << "checked against readelf: " << checked << " libraries\n";
  CHECK(checked > 30);
}

TEST_CASE("our answers are cuda-pathfinder's") {
  CHECK(compare_with_peer(Host(Variables{{"CONDA_PREFIX", real("cu124")}}), real("cu124")) >= 20);
  const Host toolkit({{"CUDA_HOME", real("toolkit")}, {"LD_LIBRARY_PATH", real("toolkit/lib64")}});
  CHECK(compare_with_peer(toolkit, real("toolkit")) >= 10);
}

}  // namespace nvfind::test
