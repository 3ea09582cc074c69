description: Binary file to C array
layout: toolkit
wheel: nvidia/cuda_nvcc
numbered_as_cuda: true
packages: {pypi: {name: nvidia-cuda-nvcc, cuda: 13+}, conda: cuda-nvcc-tools}
program:
  linux: bin2c
  windows: bin2c.exe
