description: Sparse linear algebra
layout: toolkit
wheel: nvidia/cusparse
major_in_name: true
packages:
  pypi: [{name: nvidia-cusparse, cuda: 13}, nvidia-cusparse-cu<major>]
  conda: libcusparse
library:
  linux: [{file: libcusparse.so.12, cuda: [12, 13]}, {file: libcusparse.so.11, cuda: 11}]
  windows: [{file: cusparse64_12.dll, cuda: [12, 13]}, {file: cusparse64_11.dll, cuda: 11}]
  requires: [{name: nvJitLink, cuda: [12, 13]}]
headers:
  marker: cusparse.h
  version: {file: cusparse.h, macros: [CUSPARSE_VER_MAJOR, CUSPARSE_VER_MINOR, CUSPARSE_VER_PATCH]}
  packages: {conda: libcusparse-dev}
static:
  linux: libcusparse_static.a
  packages: {pypi: [], conda: libcusparse-static}
  requires: [{name: nvJitLink, cuda: [12, 13]}, culibos]
