description: CUDA runtime
layout: toolkit
aliases: cuda-runtime
wheel: nvidia/cuda_runtime
numbered_as_cuda: true
packages: {pypi: nvidia-cuda-runtime-cu<major>, conda: cuda-cudart}
releases:
  - {cuda: 13, linux: libcudart.so.13, windows: cudart64_13.dll}
  - {cuda: 12, linux: libcudart.so.12, windows: cudart64_12.dll}
  - {cuda: 11, linux: libcudart.so.11.0, windows: cudart64_110.dll}
library:
  symbols: cuda
  lazy:
    absent: {name: cudaErrorSharedObjectInitFailed, value: 303}
    too_old: {name: cudaErrorSharedObjectSymbolNotFound, value: 302}
    reasons: [cudaGetErrorString, cudaGetErrorName]
    harmless: ["__cudaRegister*", __cudaUnregisterFatBinary, __cudaInitModule]  # nvcc calls them around main
    no_status: cudaCreateChannelDesc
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
