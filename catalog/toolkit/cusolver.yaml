description: Dense and sparse direct solvers
layout: toolkit
wheel: nvidia/cusolver
major_in_name: true
released: {11: "<11.4.2", 12: ">=11.4.2"}
packages: {pypi: nvidia-cusolver-cu<major>, conda: libcusolver}
releases:
  - {cuda: 13, linux: libcusolver.so.12, windows: cusolver64_12.dll, requires: [nvJitLink, cusparse]}
  - {cuda: 12, linux: libcusolver.so.11, windows: cusolver64_11.dll, requires: [nvJitLink, cusparse]}
  - {cuda: 11, linux: libcusolver.so.11, windows: cusolver64_11.dll}
library:
  symbols: cusolver
  requires: [cublasLt, cublas]
  lazy:
    absent: {name: CUSOLVER_STATUS_NOT_INITIALIZED, value: 1}
    too_old: {name: CUSOLVER_STATUS_NOT_SUPPORTED, value: 9}
headers:
  marker: cusolverDn.h
  version: {file: cusolver_common.h, macros: [CUSOLVER_VER_MAJOR, CUSOLVER_VER_MINOR, CUSOLVER_VER_PATCH]}
  packages: {conda: libcusolver-dev}
  files: cusolver*
static:
  linux: libcusolver_static.a
  packages: {pypi: [], conda: libcusolver-static}
  requires: [cusolver_lapack, cusolver_metis, cublas, cusparse, culibos]
