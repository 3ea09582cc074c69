description: Device runtime for dynamic parallelism
layout: toolkit
wheel: nvidia/cuda_runtime
numbered_as_cuda: true
packages:
  pypi: nvidia-cuda-runtime-cu<major>
  conda: cuda-cudart-static
static:
  linux: libcudadevrt.a
  windows: cudadevrt.lib
