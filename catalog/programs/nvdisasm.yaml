description: Disassembler
layout: toolkit
wheel: nvidia/cuda_nvcc
numbered_as_cuda: true
packages: {pypi: {name: nvidia-cuda-nvdisasm, cuda: 13+}, conda: cuda-nvdisasm}
program:
  linux: nvdisasm
  windows: nvdisasm.exe
