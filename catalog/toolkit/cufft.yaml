description: Fast Fourier transforms
layout: toolkit
wheel: nvidia/cufft
major_in_name: true
packages: {pypi: nvidia-cufft-cu<major>, conda: libcufft}
releases:
  - {cuda: 13, linux: libcufft.so.12, windows: cufft64_12.dll, opens: [nvJitLink, nvrtc]}
  - {cuda: 12, linux: libcufft.so.11, windows: cufft64_11.dll, opens: [nvJitLink, nvrtc]}
  - {cuda: 11, linux: libcufft.so.10, windows: cufft64_10.dll}
library:
  symbols: cufft
  load: dll-directory
  lazy:
    absent: {name: CUFFT_SETUP_FAILED, value: 7}
    too_old: {name: CUFFT_NOT_SUPPORTED, value: 16}
headers:
  marker: cufft.h
  version: {file: cufft.h, macros: [CUFFT_VER_MAJOR, CUFFT_VER_MINOR, CUFFT_VER_PATCH]}
  packages: {conda: libcufft-dev}
  files: [cufft*, cudalibxt.h]
static:
  linux: libcufft_static.a
  packages: {pypi: [], conda: libcufft-static}
  requires: culibos
