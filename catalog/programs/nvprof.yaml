description: Command-line profiler, up to CUDA 12
layout: toolkit
wheel: nvidia/cuda_nvcc
numbered_as_cuda: true
packages: {conda: {name: cuda-nvprof, cuda: 12}}
program:
  linux: nvprof
  windows: nvprof.exe
