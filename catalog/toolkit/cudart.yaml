description: CUDA runtime
layout: toolkit
aliases: cuda-runtime
wheel: nvidia/cuda_runtime
numbered_as_cuda: true
packages:
  pypi: [{name: nvidia-cuda-runtime, cuda: 13}, nvidia-cuda-runtime-cu<major>]
  conda: cuda-cudart
library:
  linux: [{file: libcudart.so.13, cuda: 13}, {file: libcudart.so.12, cuda: 12}, {file: libcudart.so.11.0, cuda: 11}]
  windows: [{file: cudart64_13.dll, cuda: 13}, {file: cudart64_12.dll, cuda: 12}, {file: cudart64_110.dll, cuda: 11}]
headers:
  marker: cuda_runtime.h
  packages: {conda: cuda-cudart-dev}
  files: [cuda_*, builtin_types.h, channel_descriptor.h, common_functions.h, cooperative_groups*, cuComplex.h, cudart_platform.h,
          device_*, driver_*, host_config.h, host_defines.h, library_types.h, math_constants.h, math_functions.h, mma.h, sm_*,
          surface_*, texture_*, vector_*]
static:
  linux: libcudart_static.a
  windows: cudart_static.lib
  packages: {conda: cuda-cudart-static}
