description: Debugger
layout: toolkit
wheel: nvidia/cuda_nvcc
numbered_as_cuda: true
packages: {conda: cuda-gdb}
program:
  linux: cuda-gdb
  windows: cuda-gdb.exe
