description: The FFTW interface to cuFFT
layout: toolkit
wheel: nvidia/cufft
major_in_name: true
packages:
  pypi: [{name: nvidia-cufft, cuda: 13}, nvidia-cufft-cu<major>]
  conda: libcufft
library:
  linux: [{file: libcufftw.so.12, cuda: 13}, {file: libcufftw.so.11, cuda: 12}, {file: libcufftw.so.10, cuda: 11}]
  windows: [{file: cufftw64_12.dll, cuda: 13}, {file: cufftw64_11.dll, cuda: 12}, {file: cufftw64_10.dll, cuda: 11}]
  requires: cufft
static:
  linux: libcufftw_static.a
  packages: {pypi: [], conda: libcufft-static}
  requires: cufft
headers:
  marker: cufftw.h
  version: {file: cufft.h, macros: [CUFFT_VER_MAJOR, CUFFT_VER_MINOR, CUFFT_VER_PATCH]}
  packages: {conda: libcufft-dev}
