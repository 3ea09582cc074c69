// Real programs that never ask nvfind.
#include "real/host.hpp"
#include "support/bystander.hpp"
#include "support/catch.hpp"

namespace nvfind::test {
namespace {

/// cuSOLVER 12.4 and what it needs, on a library path that has nvJitLink 12.1 first.
class Shadowed {
 public:
  Shadowed() {
    for (const std::string name :
         {"libcusolver.so.11", "libcusparse.so.12", "libcublas.so.12", "libcublasLt.so.12"})
      make_link(scratch / name, real("cu124/lib/" + name));
  }

  Scratch scratch;
  Host machine{
      {{"CUDA_HOME", real("toolkit")}, {"LD_LIBRARY_PATH", real("cu121/lib") + ":" + scratch.path()}}};
};

Strings cupy_prints(const std::string& module, const std::string& call) {
  return {real("cupy/bin/python"), "-c",
          cat("from cupy_backends.cuda.libs import ", module, " as m; print(m.", call, ")")};
}

Finished under_nvfind(const Host& machine, Strings words, const Strings& command) {
  words.insert(words.begin(), NVFIND_PROGRAM);
  words.emplace_back("--");
  append(words, command);
  return machine.run_program(words);
}

Json worst_traced(const Host& machine, const Strings& command) {
  const Scratch scratch;
  CHECK(under_nvfind(machine, {"trace", "--json", "--output", scratch / "report"}, command).code == 1);
  return Json::parse(read_file(scratch / "report")).at("problems").at(0);
}

}  // namespace

TEST_CASE("check refuses a real cuSPARSE with an older nvJitLink, though the program starts") {
  const Shadowed tree;
  const std::string program = tree.scratch / "app";
  write_file(program, build_library({.soname = {},
                                     .needs = {"libcusparse.so.12"},
                                     .code = "int main(void) { return 0; }",
                                     .is_program = true}));
  std::filesystem::permissions(program, std::filesystem::perms::owner_all);
  CHECK(tree.machine.run_program({program}).code == 0);
  const Json report = tree.machine.nvfind("check " + program);
  REQUIRE(problems_in(report) == Strings{"error conflict"});
  CHECK(report.at("problems")[0].at("facts").at("path") == real("cu121/lib/libnvJitLink.so.12"));
  CHECK(Host({{"LD_LIBRARY_PATH", real("cu124/lib")}}).nvfind("check " + program).at("problems").empty());
  CHECK(Host(Variables{}).nvfind("check " + real("cu124/lib")).at("problems").empty());
}

TEST_CASE("CuPy fails for a shadowed library, trace says why, and it works under run") {
  const Shadowed tree;
  const Strings command = cupy_prints("cusolver", "_getVersion()[:2]");
  CHECK_CONTAINS(tree.machine.run_program(command).err, "undefined symbol: __nvJitLink");
  const Json problem = worst_traced(tree.machine, command);
  CHECK(problem.at("facts").at("path") == real("cu121/lib/libnvJitLink.so.12"));
  CHECK(problem.at("grounds")[0].at("cause") == "lacks-symbol");
  CHECK(under_nvfind(tree.machine, {"run"}, command).out == "(11, 6)\n");
}

TEST_CASE("CuPy fails for a hidden library, trace says why, and it works under run") {
  const Host machine(Variables{{"CUDA_HOME", real("toolkit")}});
  const Strings command = cupy_prints("nvrtc", "getVersion()");
  if (machine.run_program(command).code == 0)
    skip_test("this machine's loader finds an NVRTC of CUDA 12 by itself");
  const Json problem = worst_traced(machine, command);
  CHECK(problem.at("cause") == "loader-misses");
  CHECK(problem.at("facts").at("name") == "libnvrtc.so.12");
  CHECK(under_nvfind(machine, {"run"}, command).out == "(12, 4)\n");
}

TEST_CASE("healthy environments stay healthy beside a toolkit of another major") {
  for (const auto& [prefix, package, module, toolkit] :
       {std::tuple{"cupy", "cupy", "cupy_backends.cuda.libs.nvrtc", "cu130"},
        {"bindings", "cuda-bindings", "cuda.bindings.nvrtc", "cu130"}}) {
    INFO(package);
    const Host machine({{"CONDA_PREFIX", real(prefix)},
                        {"CUDA_HOME", real(toolkit)},
                        {"LD_LIBRARY_PATH", real(toolkit) + "/lib"}});
    const Scratch scratch;
    CHECK(under_nvfind(machine, {"trace", "--json", "--output", scratch / "report"},
                       {real(prefix) + "/bin/python", "-c", cat("import ", module)})
              .code == 0);
    for (const Json& report : {machine.nvfind("doctor"), machine.nvfind(cat("check ", package)),
                               Json::parse(read_file(scratch / "report"))}) {
      INFO(report.dump(1));
      for (const Json& problem : report.at("problems")) {
        CHECK(problem.at("severity") == "warning");
        CHECK(problem.at("fix").get<std::string>().find("NVFIND_") == std::string::npos);
      }
    }
  }
}

TEST_CASE("real stubs and static runtimes are told by their contents") {
  const Scratch scratch;
  for (const auto& [stub, name] :
       {std::pair{"libcuda.so", "libcuda.so.1"}, {"libnvrtc.so", "libnvrtc.so.12"}}) {
    write_file(scratch / name, read_file(real("toolkit/lib64/stubs/") + "/" + stub));
    CHECK_CONTAINS(Host({{"LD_LIBRARY_PATH", scratch.path()}}).nvfind(cat("find ", name)).dump(), "is-stub");
  }
  write_file(scratch / "app.c", "int cudaDeviceReset(void);\nint main(void) { return cudaDeviceReset(); }\n");
  for (const auto& [prefix, major] : {std::pair{"cu129", "12"}, {"cu130", "13"}, {"cu132", "13"}}) {
    run_tool({NVFIND_CC, "-s", "-o", scratch / "app", scratch / "app.c",
              real(prefix) + "/targets/x86_64-linux/lib/libcudart_static.a", "-lstdc++"});
    const Json file = Host(Variables{}).nvfind("check " + scratch / "app").at("files").at(0);
    CHECK(file.at("copy") == "static");
    CHECK(file.at("cuda") == major);
  }
}

}  // namespace nvfind::test
