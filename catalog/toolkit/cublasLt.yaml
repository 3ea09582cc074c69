description: Matrix multiplication with a tunable API
layout: toolkit
wheel: nvidia/cublas
packages:
  pypi: [{name: nvidia-cublas, cuda: 13}, nvidia-cublas-cu<major>]
  conda: libcublas
library:
  linux: [{file: libcublasLt.so.13, cuda: 13}, {file: libcublasLt.so.12, cuda: 12}, {file: libcublasLt.so.11, cuda: 11}]
  windows:
    - {file: cublasLt64_13.dll, cuda: 13}
    - {file: cublasLt64_12.dll, cuda: 12}
    - {file: cublasLt64_11.dll, cuda: 11}
static:
  linux: libcublasLt_static.a
  packages: {pypi: [], conda: libcublas-static}
headers:
  marker: cublasLt.h
  packages: {conda: libcublas-dev}
