description: Remote debugging server
layout: toolkit
wheel: nvidia/cuda_nvcc
numbered_as_cuda: true
packages: {conda: cuda-gdb}
program:
  linux: cuda-gdbserver
  windows: cuda-gdbserver.exe
