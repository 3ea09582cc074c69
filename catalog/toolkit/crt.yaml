description: The compiler's own headers
layout: toolkit
wheel: nvidia/cuda_nvcc
numbered_as_cuda: true
packages:
  pypi: [{name: nvidia-cuda-crt, cuda: 13+}, {name: nvidia-cuda-nvcc-cu<major>, cuda: [11, 12]}]
  conda: [cuda-crt, cuda-crt-dev, cuda-nvcc-tools]
headers:
  marker: crt/host_config.h
