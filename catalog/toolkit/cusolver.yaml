description: Dense and sparse direct solvers
layout: toolkit
wheel: nvidia/cusolver
major_in_name: true
packages:
  pypi: [{name: nvidia-cusolver, cuda: 13}, nvidia-cusolver-cu<major>]
  conda: libcusolver
library:
  linux: [{file: libcusolver.so.12, cuda: 13}, {file: libcusolver.so.11, cuda: [11, 12]}]
  windows: [{file: cusolver64_12.dll, cuda: 13}, {file: cusolver64_11.dll, cuda: [11, 12]}]
  requires: [{name: nvJitLink, cuda: [12, 13]}, {name: cusparse, cuda: [12, 13]}, cublasLt, cublas]
headers:
  marker: cusolverDn.h
  version: {file: cusolver_common.h, macros: [CUSOLVER_VER_MAJOR, CUSOLVER_VER_MINOR, CUSOLVER_VER_PATCH]}
  packages: {conda: libcusolver-dev}
  files: cusolver*
static:
  linux: libcusolver_static.a
  packages: {pypi: [], conda: libcusolver-static}
  requires: [cusolver_lapack, cusolver_metis, cublas, cusparse, culibos]
