description: Drop-in BLAS over cuBLAS
layout: toolkit
wheel: nvidia/cublas
major_in_name: true
packages: {pypi: nvidia-cublas-cu<major>, conda: libcublas}
releases:
  - {cuda: 13, linux: libnvblas.so.13, windows: nvblas64_13.dll}
  - {cuda: 12, linux: libnvblas.so.12, windows: nvblas64_12.dll}
  - {cuda: 11, linux: libnvblas.so.11, windows: nvblas64_11.dll}
library:
  requires: [cublas, cublasLt]
headers:
  marker: nvblas.h
  version: {file: cublas_api.h, macros: [CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH]}
  packages: {conda: libcublas-dev}
