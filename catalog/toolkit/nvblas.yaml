description: Drop-in BLAS over cuBLAS
layout: toolkit
wheel: nvidia/cublas
packages:
  pypi: [{name: nvidia-cublas, cuda: 13}, nvidia-cublas-cu<major>]
  conda: libcublas
library:
  linux: [{file: libnvblas.so.13, cuda: 13}, {file: libnvblas.so.12, cuda: 12}, {file: libnvblas.so.11, cuda: 11}]
  windows: [{file: nvblas64_13.dll, cuda: 13}, {file: nvblas64_12.dll, cuda: 12}, {file: nvblas64_11.dll, cuda: 11}]
  requires: [cublas, cublasLt]
headers:
  marker: nvblas.h
  packages: {conda: libcublas-dev}
