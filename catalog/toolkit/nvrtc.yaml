description: Compilation of CUDA C++ at run time
layout: toolkit
wheel: nvidia/cuda_nvrtc
numbered_as_cuda: true
packages: {pypi: nvidia-cuda-nvrtc-cu<major>, conda: cuda-nvrtc}
releases:
  - {cuda: 13, linux: libnvrtc.so.13, windows: nvrtc64_130_0.dll}
  - {cuda: 12, linux: libnvrtc.so.12, windows: nvrtc64_120_0.dll}
  - cuda: 11
    linux: [libnvrtc.so.11.2, libnvrtc.so.11.1, libnvrtc.so.11.0]
    windows: [nvrtc64_112_0.dll, nvrtc64_111_0.dll, nvrtc64_110_0.dll]
library:
  symbols: nvrtc
  companions: {linux: libnvrtc-builtins.so.<major>.<minor>, windows: nvrtc-builtins64_<major><minor>.dll}
  lazy:
    absent: {name: NVRTC_ERROR_INTERNAL_ERROR, value: 11}
    reasons: nvrtcGetErrorString
headers:
  marker: nvrtc.h
  packages: {conda: cuda-nvrtc-dev}
static:
  linux: libnvrtc_static.a
  packages: {pypi: [], conda: cuda-nvrtc-static}
  requires: [nvrtc-builtins, nvptxcompiler]
