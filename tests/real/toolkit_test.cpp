// Unmodified builds, with real compilers that no stock toolkit holds.
#include "real/host.hpp"
#include "support/catch.hpp"

namespace nvfind::test {
namespace {

constexpr const char* kernel_with_curand = R"(#include <cstdio>
#include <curand.h>
__global__ void idle() {}
int main(int count, char**) {
  if (count > 1) idle<<<1, 1>>>();
  int version = 0;
  curandGetVersion(&version);
  std::printf("cuRAND %d\n", version / 1000);
})";

class Project {
 public:
  explicit Project(Variables variables) : machine(with_tools(std::move(variables))) {
    write_file(scratch / "app.cu", kernel_with_curand);
    write_file(scratch / "sort.cu",
               "#include <thrust/sort.h>\n#include <thrust/execution_policy.h>\n"
               "__global__ void sort(int* first) { thrust::sort(thrust::seq, first, first + 8); }\n");
    write_file(scratch / "Makefile",
               "made: app.cu\n\t$(CUDA_HOME)/bin/nvcc -I$(CUDA_HOME)/include $< -L$(CUDA_HOME)/lib64 "
               "-lcurand -o $@\n");
    write_file(scratch / "CMakeLists.txt", cmake_project);
  }

  /// The output of a script for sh, in the project's directory, after `nvfind WORDS`.
  [[nodiscard]] std::string run_after(const std::string& words, const std::string& script) const {
    const Finished finished = machine.run_program(
        {"sh", "-ec",
         cat("cd ", scratch.path(), "; '", NVFIND_PROGRAM, "' ", words, " sh -ec '", script, "'")});
    INFO(finished.out << finished.err);
    CHECK(finished.code == 0);
    return finished.out;
  }

  void check_builds() const {
    CHECK_CONTAINS(
        run_after("run --toolkit --", "cmake -S . -B build -G Ninja; cmake --build build; build/app"),
        "cuRAND 10\n");
    CHECK_CONTAINS(run_after("run --toolkit --", "make; ./made; nvcc -c sort.cu"), "cuRAND 10\n");
    // The same path again, also from inside the first, or CMake would configure anew.
    const std::string home = run_after("run --toolkit --", "echo $CUDA_HOME");
    CHECK(run_after(cat("run --toolkit -- '", NVFIND_PROGRAM, "' run --toolkit --"), "echo $CUDA_HOME") ==
          home);
    CHECK_CONTAINS(read_file(scratch / "build/CMakeCache.txt"), first_line(home) + "/bin/nvcc");
  }

  static constexpr const char* cmake_project =
      "cmake_minimum_required(VERSION 3.22)\nproject(app CXX CUDA)\nfind_package(CUDAToolkit REQUIRED)\n"
      "add_executable(app app.cu)\ntarget_link_libraries(app CUDA::curand)\n";

  Scratch scratch;
  Host machine;

 private:
  [[nodiscard]] Variables with_tools(Variables variables) const {
    variables.insert({{"PATH", "/usr/bin:/bin"}, {"HOME", scratch / "home"}});
    return variables;
  }
};

}  // namespace

TEST_CASE("builds work with a toolkit of CUDA 13's wheels") {
  const Project project({{"PYTHONPATH", real("wheels/cu13")}});
  project.check_builds();

  // One call before project() does the same, and the program starts with no variable set.
  write_file(project.scratch / "CMakeLists.txt",
             replace_all(Project::cmake_project, "project(",
                         "include(" NVFIND_SOURCE
                         "/tools/cmake/nvfindImport.cmake)\nnvfind_toolkit(curand)\nproject("));
  CHECK_CONTAINS(
      project.run_after("--version;", "cmake -S . -B own -G Ninja -DNVFIND_EXECUTABLE=" NVFIND_PROGRAM
                                      "; cmake --build own; own/app"),
      "cuRAND 10\n");
}

TEST_CASE("builds work with a toolkit that is split over conda and wheels") {
  Project({{"CONDA_PREFIX", real("cu129")}, {"PYTHONPATH", real("wheels/split")}}).check_builds();
}

TEST_CASE("CUDA 12's wheels give a toolkit for host code") {
  const Project project({{"PYTHONPATH", real("wheels/cu12")}});
  CHECK(project.machine.nvfind("toolkit").at("warnings").at(0).at("code") == "no-compiler");
  write_file(project.scratch / "host.c",
             "#include <curand.h>\n#include <stdio.h>\n"
             "int main(void) { int v; cudaRuntimeGetVersion(&v); printf(\"%d\\n\", v); return "
             "curandGetVersion(&v); }\n");
  CHECK(project.run_after("run --toolkit --",
                          "cc host.c -I$CUDA_HOME/include -L$CUDA_HOME/lib64 -lcurand -lcudart; ./a.out") ==
        "12040\n");

  // CMake would go to the toolkit of the compiler on PATH.
  write_file(project.scratch / "CMakeLists.txt",
             "cmake_minimum_required(VERSION 3.22)\nproject(app C)\nfind_package(CUDAToolkit REQUIRED)\n"
             "add_executable(app host.c)\ntarget_link_libraries(app CUDA::curand CUDA::cudart)\n");
  CHECK_CONTAINS(project.run_after("run --toolkit --",
                                   cat("PATH=$PATH:", real("cu130/bin"),
                                       "; cmake -S . -B build -G Ninja; cmake --build build; build/app")),
                 "12040\n");
}

TEST_CASE("a copied toolkit and a bundled compiler work after a move") {
  const Project project({{"PYTHONPATH", real("wheels/cu13")}});
  const std::string compile =
      "mv first moved; moved/bin/nvcc app.cu -lcurand; LD_LIBRARY_PATH=moved/lib ./a.out; rm -r moved";
  CHECK_CONTAINS(project.run_after("toolkit --copy --to first;", compile), "cuRAND 10\n");
  CHECK_CONTAINS(project.run_after("bundle nvcc curand headers:curand --to first;", compile), "cuRAND 10\n");
}

}  // namespace nvfind::test
