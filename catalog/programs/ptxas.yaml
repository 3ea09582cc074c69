description: PTX assembler
layout: toolkit
wheel: nvidia/cuda_nvcc
numbered_as_cuda: true
packages:
  pypi: nvidia-cuda-nvcc-cu<major>
  conda: cuda-nvcc-tools
program:
  linux: ptxas
  windows: ptxas.exe
