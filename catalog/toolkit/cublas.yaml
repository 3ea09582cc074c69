description: Dense linear algebra
layout: toolkit
wheel: nvidia/cublas
major_in_name: true
packages: {pypi: nvidia-cublas-cu<major>, conda: libcublas}
releases:
  - {cuda: 13, linux: libcublas.so.13, windows: cublas64_13.dll}
  - {cuda: 12, linux: libcublas.so.12, windows: cublas64_12.dll}
  - {cuda: 11, linux: libcublas.so.11, windows: cublas64_11.dll}
library:
  symbols: cublas
  requires: [{name: cublasLt, together: true}]
  lazy:
    absent: {name: CUBLAS_STATUS_NOT_INITIALIZED, value: 1}
    too_old: {name: CUBLAS_STATUS_NOT_SUPPORTED, value: 15}
    reasons: [cublasGetStatusString, cublasGetStatusName]
    no_status: [cublasGetCudartVersion, cublasXerbla]
    no_status_beside: _v2  # The legacy API
headers:
  marker: cublas.h
  version: {file: cublas_api.h, macros: [CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH]}
  packages: {conda: libcublas-dev}
static:
  linux: libcublas_static.a
  packages: {pypi: [], conda: libcublas-static}
  requires: [{name: cublasLt, together: true}, culibos]
