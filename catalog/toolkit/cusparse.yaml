description: Sparse linear algebra
layout: toolkit
wheel: nvidia/cusparse
major_in_name: true
released: {12: "<12.6", 13: ">=12.6"}
packages: {pypi: nvidia-cusparse-cu<major>, conda: libcusparse}
releases:
  - {cuda: 13, linux: libcusparse.so.12, windows: cusparse64_12.dll, requires: nvJitLink}
  - {cuda: 12, linux: libcusparse.so.12, windows: cusparse64_12.dll, requires: nvJitLink}
  - {cuda: 11, linux: libcusparse.so.11, windows: cusparse64_11.dll}
library:
  symbols: cusparse
  lazy:
    absent: {name: CUSPARSE_STATUS_NOT_INITIALIZED, value: 1}
    too_old: {name: CUSPARSE_STATUS_NOT_SUPPORTED, value: 10}
    reasons: [cusparseGetErrorString, cusparseGetErrorName]
    no_status: [cusparseGetMatType, cusparseGetMatFillMode, cusparseGetMatDiagType, cusparseGetMatIndexBase]
headers:
  marker: cusparse.h
  version: {file: cusparse.h, macros: [CUSPARSE_VER_MAJOR, CUSPARSE_VER_MINOR, CUSPARSE_VER_PATCH]}
  packages: {conda: libcusparse-dev}
static:
  linux: libcusparse_static.a
  packages: {pypi: [], conda: libcusparse-static}
  requires: [{name: nvJitLink, cuda: 12+}, culibos]
