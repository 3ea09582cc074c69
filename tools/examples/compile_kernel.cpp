// Loads NVRTC, finds the CUDA headers, and compiles a kernel to PTX. It needs no CUDA to build, and no GPU to
// run.
#include <array>
#include <iostream>
#include <string>

#include <nvfind/nvfind.hpp>

namespace {

constexpr const char* kernel = R"(
#include <cuda_fp16.h>
extern "C" __global__ void scale(__half* values, float factor) {
  values[threadIdx.x] = __float2half(__half2float(values[threadIdx.x]) * factor);
})";

using Program = void*;

/// NVRTC hands out text in two calls: its size, then the text.
std::string fetch(const nvfind::Library& nvrtc, Program program, const std::string& getter) {
  std::size_t size = 0;
  nvrtc.symbol<int(Program, std::size_t*)>(getter + "Size")(program, &size);
  std::string text(size, '\0');
  nvrtc.symbol<int(Program, char*)>(getter)(program, text.data());
  return text.substr(0, text.find('\0'));
}

int compile() {
  // Asked for together, the compiler and the headers are of one CUDA.
  const nvfind::Loaded loaded = nvfind::Resolver().resolve_and_load({"nvrtc", "headers:cudart"});
  const nvfind::Library& nvrtc = loaded.libraries[0];
  const std::string& headers = loaded.plan.results[1].path;
  std::cerr << "NVRTC:   " << nvrtc.path << " (" << nvrtc.found_via << ")\nheaders: " << headers << '\n';
  for (const nvfind::Warning& warning : loaded.plan.warnings)
    std::cerr << "warning: " << warning.message << '\n';

  using Create = int(Program*, const char*, const char*, int, const char* const*, const char* const*);
  Program program = nullptr;
  if (nvrtc.symbol<Create>("nvrtcCreateProgram")(&program, kernel, "scale.cu", 0, nullptr, nullptr) != 0)
    return 1;
  const std::string include = "-I" + headers;
  const std::array options = {include.c_str()};
  const int status = nvrtc.symbol<int(Program, int, const char* const*)>("nvrtcCompileProgram")(
      program, options.size(), options.data());
  if (status == 0) {
    std::cout << fetch(nvrtc, program, "nvrtcGetPTX");
  } else {
    std::cerr << "NVRTC error " << status << ": " << fetch(nvrtc, program, "nvrtcGetProgramLog") << '\n';
  }
  nvrtc.symbol<int(Program*)>("nvrtcDestroyProgram")(&program);
  return status == 0 ? 0 : 1;
}

}  // namespace

int main() {
  try {
    return compile();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
