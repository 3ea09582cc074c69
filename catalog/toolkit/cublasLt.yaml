description: Matrix multiplication with a tunable API
layout: toolkit
wheel: nvidia/cublas
major_in_name: true
packages: {pypi: nvidia-cublas-cu<major>, conda: libcublas}
releases:
  - {cuda: 13, linux: libcublasLt.so.13, windows: cublasLt64_13.dll, opens: nvrtc}
  - {cuda: 12, linux: libcublasLt.so.12, windows: cublasLt64_12.dll, opens: nvrtc}
  - {cuda: 11, linux: libcublasLt.so.11, windows: cublasLt64_11.dll}
library:
  symbols: cublasLt
  lazy:
    absent: {name: CUBLAS_STATUS_NOT_INITIALIZED, value: 1}
    too_old: {name: CUBLAS_STATUS_NOT_SUPPORTED, value: 15}
    reasons: [cublasLtGetStatusString, cublasLtGetStatusName]
    no_status: [cublasLtGetVersion, cublasLtGetCudartVersion, cublasLtDisableCpuInstructionsSetMask]
static:
  linux: libcublasLt_static.a
  packages: {pypi: [], conda: libcublas-static}
  requires: culibos
headers:
  marker: cublasLt.h
  version: {file: cublas_api.h, macros: [CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH]}
  packages: {conda: libcublas-dev}
