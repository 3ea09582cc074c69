description: Matrix multiplication with a tunable API
layout: toolkit
wheel: nvidia/cublas
major_in_name: true
packages:
  pypi: [{name: nvidia-cublas, cuda: 13}, nvidia-cublas-cu<major>]
  conda: libcublas
library:
  linux: [{file: libcublasLt.so.13, cuda: 13}, {file: libcublasLt.so.12, cuda: 12}, {file: libcublasLt.so.11, cuda: 11}]
  windows:
    - {file: cublasLt64_13.dll, cuda: 13}
    - {file: cublasLt64_12.dll, cuda: 12}
    - {file: cublasLt64_11.dll, cuda: 11}
  opens: {name: nvrtc, cuda: [12, 13]}
static:
  linux: libcublasLt_static.a
  packages: {pypi: [], conda: libcublas-static}
  requires: culibos
headers:
  marker: cublasLt.h
  version: {file: cublas_api.h, macros: [CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH]}
  packages: {conda: libcublas-dev}
