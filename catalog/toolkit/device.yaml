description: libdevice, the math functions of NVVM
layout: toolkit
aliases: libdevice
numbered_as_cuda: true
packages:
  pypi: [{name: nvidia-nvvm, cuda: 13+}, {name: nvidia-cuda-nvcc-cu<major>, cuda: [11, 12]}]
  conda: [cuda-nvvm-tools, cuda-nvcc-tools]
bitcode:
  all: libdevice.10.bc
  dirs:
    wheel: [nvidia/cu<13+>/nvvm/libdevice, {dir: nvidia/cuda_nvcc/nvvm/libdevice, cuda: [11, 12]}]
    root: [nvvm/libdevice, lib/nvidia-cuda-toolkit/libdevice, lib/cuda/nvvm/libdevice]  # The last two are Debian's
  place: nvvm/libdevice
