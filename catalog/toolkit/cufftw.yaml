description: The FFTW interface to cuFFT
layout: toolkit
wheel: nvidia/cufft
major_in_name: true
packages: {pypi: nvidia-cufft-cu<major>, conda: libcufft}
releases:
  - {cuda: 13, linux: libcufftw.so.12, windows: cufftw64_12.dll}
  - {cuda: 12, linux: libcufftw.so.11, windows: cufftw64_11.dll}
  - {cuda: 11, linux: libcufftw.so.10, windows: cufftw64_10.dll}
library:
  requires: cufft
static:
  linux: libcufftw_static.a
  packages: {pypi: [], conda: libcufft-static}
  requires: cufft
headers:
  marker: cufftw.h
  version: {file: cufft.h, macros: [CUFFT_VER_MAJOR, CUFFT_VER_MINOR, CUFFT_VER_PATCH]}
  packages: {conda: libcufft-dev}
