description: The FFTW interface to cuFFT
layout: toolkit
wheel: nvidia/cufft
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
headers:
  marker: cufftw.h
  packages: {conda: libcufft-dev}
