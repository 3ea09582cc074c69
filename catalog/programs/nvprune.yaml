description: Strips device code for other GPUs
layout: toolkit
wheel: nvidia/cuda_nvcc
numbered_as_cuda: true
packages: {conda: cuda-nvprune}
program:
  linux: nvprune
  windows: nvprune.exe
