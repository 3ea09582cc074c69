description: CUDA compiler driver
layout: toolkit
wheel: nvidia/cuda_nvcc
numbered_as_cuda: true
packages:
  pypi: [{name: nvidia-cuda-nvcc, cuda: 13}]
  conda: [cuda-nvcc, cuda-nvcc-tools]
program:
  linux: nvcc
  windows: nvcc.exe
headers:
  marker: fatbinary_section.h
