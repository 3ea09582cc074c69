description: CUDA runtime
layout: toolkit
aliases: cuda-runtime
wheel: nvidia/cuda_runtime
numbered_as_cuda: true
packages:
  pypi: [{name: nvidia-cuda-runtime, cuda: 13}, nvidia-cuda-runtime-cu<major>]
  conda: cuda-cudart
library:
  linux: [{file: libcudart.so.13, cuda: 13}, {file: libcudart.so.12, cuda: 12}, {file: libcudart.so.11.0, cuda: 11}]
  windows: [{file: cudart64_13.dll, cuda: 13}, {file: cudart64_12.dll, cuda: 12}, {file: cudart64_110.dll, cuda: 11}]
headers:
  marker: cuda_runtime.h
  packages: {conda: cuda-cudart-dev}
static:
  linux: libcudart_static.a
  windows: cudart_static.lib
  packages: {conda: cuda-cudart-static}
