description: Command-line profiler, up to CUDA 12
layout: toolkit
wheel: nvidia/cuda_nvcc
numbered_as_cuda: true
packages: {conda: cuda-nvprof}
program:
  linux: nvprof
  windows: nvprof.exe
