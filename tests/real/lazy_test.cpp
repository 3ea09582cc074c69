// Lazy linking with NVIDIA's own libraries, headers and compiler.
#include "real/host.hpp"
#include "support/catch.hpp"

namespace nvfind::test {
namespace {

/// A script for sh in `directory`, which must succeed.
std::string output_in(const Scratch& directory, const std::string& script) {
  const Finished done = run_script(
      R"(set -e; cd "$1"; with_nvfind="-I$TOP/engine/include -L$LIB -lnvfind -Xlinker -rpath -Xlinker $LIB"; )" +
          script,
      directory.path(),
      {{"PATH", process::variables()["PATH"]},
       {"REAL", real("")},
       {"TOP", NVFIND_SOURCE},
       {"LIB", parent_of(parent_of(NVFIND_PROGRAM)) + "/lib"},
       {"NVFIND_CATALOG_PATH", write_hermetic_layer(directory / "layer")}});
  INFO(script << "\n" << done.out << done.err);
  REQUIRE(done.code == 0);
  return done.out;
}

}  // namespace

TEST_CASE("the catalog's statuses for lazy calls are those of the headers") {
  const Scratch scratch;
  CHECK_CONTAINS(output_in(scratch, cat(R"(python3 "$TOP/tests/real/lazy_statuses.py" )",
                                        shell_quote(NVFIND_PROGRAM), R"( "$REAL/statuses")")),
                 "15 entries agree\n");
}

TEST_CASE(
    "code that nvcc has compiled runs with and without a runtime, and the driver's API without a driver") {
  const Scratch scratch;
  write_file(scratch / "app.cu", R"(#include <cstdio>
#include <cuda.h>
__device__ int counter;
__global__ void count() { ++counter; }
int main() {
  int version = 0;
  const cudaError_t asked = cudaRuntimeGetVersion(&version);
  count<<<1, 1>>>();
  const cudaError_t launched = cudaGetLastError();
  std::printf("version %d %d, launch %s\n", asked, version / 1000, launched == asked ? cudaGetErrorString(launched) : "refused");
  const char* why = nullptr;
  cuGetErrorString(cuInit(0), &why);
  std::printf("driver: %s\n", why);
})");
  output_in(scratch, R"sh(NVFIND lazy cudart cuda --prefix "$REAL/cu130" --prefix "$REAL/cu124" --to gen
cc -c -I"$TOP/engine/include" gen/nvfind_lazy.c
HOME=$1 CONDA_PREFIX=$REAL/cu130 NVFIND run --toolkit -- nvcc -cudart none app.cu nvfind_lazy.o $with_nvfind -o app
test -z "$(readelf -d app | grep libcu)")sh");
  const std::string with = output_in(scratch, "CONDA_PREFIX=$REAL/cu130 ./app");
  CHECK_CONTAINS(with, "version 0 13, launch refused\ndriver: libcuda.so.1 not found");
  CHECK_CONTAINS(output_in(scratch, "CONDA_PREFIX=$REAL/cu124 ./app"),
                 "version 303 0, launch libcudart.so.13 not found");
}

}  // namespace nvfind::test
