description: Dumps the device code in a binary
layout: toolkit
wheel: nvidia/cuda_nvcc
numbered_as_cuda: true
packages: {pypi: {name: nvidia-cuda-cuobjdump, cuda: 13+}, conda: cuda-cuobjdump}
program:
  linux: cuobjdump
  windows: cuobjdump.exe
