description: NVVM IR compiler
layout: toolkit
numbered_as_cuda: true
numbered_apart: true
packages:
  pypi: [{name: nvidia-nvvm, cuda: 13+}, {name: nvidia-cuda-nvcc-cu<major>, cuda: [11, 12]}]
  conda: [cuda-nvvm-impl, cuda-nvcc-impl]
library:
  symbols: nvvm
  linux: [libnvvm.so.4, libnvvm.so]
  windows: [nvvm70.dll, nvvm64_40_0.dll, nvvm64.dll]
  dirs:
    wheel:
      linux: [nvidia/cu<13+>/lib, {dir: nvidia/cuda_nvcc/nvvm/lib64, cuda: [11, 12]}]
      windows-x86_64: [nvidia/cu<13+>/bin/x86_64, {dir: nvidia/cuda_nvcc/nvvm/bin, cuda: [11, 12]}]
    root: {linux: nvvm/lib64, windows-x86_64: nvvm/bin/x64, windows: nvvm/bin}
  place: {linux: nvvm/lib64, windows: nvvm/bin}
  lazy:
    absent: {name: NVVM_ERROR_PROGRAM_CREATION_FAILURE, value: 2}
    reasons: nvvmGetErrorString
headers:
  marker: nvvm.h
  dirs:
    wheel: [nvidia/cu<13+>/include, {dir: nvidia/cuda_nvcc/nvvm/include, cuda: [11, 12]}]
    conda: targets/<target>/nvvm/include
    root: nvvm/include
  place: nvvm/include
