description: Dense solvers for several GPUs
layout: toolkit
wheel: nvidia/cusolver
major_in_name: true
packages: {pypi: nvidia-cusolver-cu<major>, conda: libcusolver}
releases:
  - {cuda: 13, linux: libcusolverMg.so.12, windows: cusolverMg64_12.dll, requires: nvJitLink}
  - {cuda: 12, linux: libcusolverMg.so.11, windows: cusolverMg64_11.dll, requires: nvJitLink}
  - {cuda: 11, linux: libcusolverMg.so.11, windows: cusolverMg64_11.dll}
library:
  symbols: cusolverMg
  requires: [cublasLt, cublas]
headers:
  marker: cusolverMg.h
  version: {file: cusolver_common.h, macros: [CUSOLVER_VER_MAJOR, CUSOLVER_VER_MINOR, CUSOLVER_VER_PATCH]}
  packages: {conda: libcusolver-dev}
