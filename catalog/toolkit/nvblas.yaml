description: Drop-in BLAS over cuBLAS
layout: toolkit
wheel: nvidia/cublas
major_in_name: true
packages:
  pypi: [{name: nvidia-cublas, cuda: 13}, nvidia-cublas-cu<major>]
  conda: libcublas
library:
  linux: [{file: libnvblas.so.13, cuda: 13}, {file: libnvblas.so.12, cuda: 12}, {file: libnvblas.so.11, cuda: 11}]
  windows: [{file: nvblas64_13.dll, cuda: 13}, {file: nvblas64_12.dll, cuda: 12}, {file: nvblas64_11.dll, cuda: 11}]
  requires: [cublas, cublasLt]
headers:
  marker: nvblas.h
  version: {file: cublas_api.h, macros: [CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH]}
  packages: {conda: libcublas-dev}
