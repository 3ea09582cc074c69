description: Fat binary packer
layout: toolkit
wheel: nvidia/cuda_nvcc
numbered_as_cuda: true
packages: {pypi: {name: nvidia-cuda-nvcc, cuda: 13+}, conda: cuda-nvcc-tools}
program:
  linux: fatbinary
  windows: fatbinary.exe
