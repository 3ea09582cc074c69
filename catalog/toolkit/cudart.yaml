description: CUDA runtime
layout: toolkit
wheel: nvidia/cuda_runtime
numbered_as_cuda: true
packages:
  pypi: [{name: nvidia-cuda-runtime, cuda: 13}, nvidia-cuda-runtime-cu<major>]
  conda: cuda-cudart
library:
  linux: [{file: libcudart.so.13, cuda: 13}, {file: libcudart.so.12, cuda: 12}]
  windows: [{file: cudart64_13.dll, cuda: 13}, {file: cudart64_12.dll, cuda: 12}]
headers:
  marker: cuda_runtime.h
  packages: {conda: cuda-cudart-dev}
