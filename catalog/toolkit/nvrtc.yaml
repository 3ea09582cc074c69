description: Compilation of CUDA C++ at run time
layout: toolkit
wheel: nvidia/cuda_nvrtc
numbered_as_cuda: true
packages:
  pypi: [{name: nvidia-cuda-nvrtc, cuda: 13}, nvidia-cuda-nvrtc-cu<major>]
  conda: cuda-nvrtc
library:
  linux:
    - {file: libnvrtc.so.13, cuda: 13}
    - {file: libnvrtc.so.12, cuda: 12}
    - {file: libnvrtc.so.11.2, cuda: 11}
    - {file: libnvrtc.so.11.1, cuda: 11}
    - {file: libnvrtc.so.11.0, cuda: 11}
  windows:
    - {file: nvrtc64_130_0.dll, cuda: 13}
    - {file: nvrtc64_120_0.dll, cuda: 12}
    - {file: nvrtc64_112_0.dll, cuda: 11}
    - {file: nvrtc64_111_0.dll, cuda: 11}
    - {file: nvrtc64_110_0.dll, cuda: 11}
  companions: {linux: libnvrtc-builtins.so.<major>.<minor>, windows: nvrtc-builtins64_<major><minor>.dll}
headers:
  marker: nvrtc.h
  packages: {conda: cuda-nvrtc-dev}
static:
  linux: libnvrtc_static.a
  packages: {pypi: [], conda: cuda-nvrtc-static}
  requires: [nvrtc-builtins, nvptxcompiler]
