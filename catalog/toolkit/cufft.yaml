description: Fast Fourier transforms
layout: toolkit
wheel: nvidia/cufft
major_in_name: true
packages:
  pypi: [{name: nvidia-cufft, cuda: 13}, nvidia-cufft-cu<major>]
  conda: libcufft
library:
  linux: [{file: libcufft.so.12, cuda: 13}, {file: libcufft.so.11, cuda: 12}, {file: libcufft.so.10, cuda: 11}]
  windows: [{file: cufft64_12.dll, cuda: 13}, {file: cufft64_11.dll, cuda: 12}, {file: cufft64_10.dll, cuda: 11}]
  opens: [{name: nvJitLink, cuda: [12, 13]}, {name: nvrtc, cuda: [12, 13]}]
  load: dll-directory
headers:
  marker: cufft.h
  version: {file: cufft.h, macros: [CUFFT_VER_MAJOR, CUFFT_VER_MINOR, CUFFT_VER_PATCH]}
  packages: {conda: libcufft-dev}
  files: [cufft*, cudalibxt.h]
static:
  linux: libcufft_static.a
  packages: {pypi: [], conda: libcufft-static}
  requires: culibos
