description: Dense linear algebra
layout: toolkit
wheel: nvidia/cublas
major_in_name: true
packages:
  pypi: [{name: nvidia-cublas, cuda: 13}, nvidia-cublas-cu<major>]
  conda: libcublas
library:
  linux: [{file: libcublas.so.13, cuda: 13}, {file: libcublas.so.12, cuda: 12}, {file: libcublas.so.11, cuda: 11}]
  windows: [{file: cublas64_13.dll, cuda: 13}, {file: cublas64_12.dll, cuda: 12}, {file: cublas64_11.dll, cuda: 11}]
  requires: [{name: cublasLt, together: true}]
headers:
  marker: cublas.h
  version: {file: cublas_api.h, macros: [CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH]}
  packages: {conda: libcublas-dev}
static:
  linux: libcublas_static.a
  packages: {pypi: [], conda: libcublas-static}
  requires: [{name: cublasLt, together: true}, culibos]
