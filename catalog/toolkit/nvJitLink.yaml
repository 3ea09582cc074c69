description: Linking of device code at run time
layout: toolkit
wheel: nvidia/nvjitlink
numbered_as_cuda: true
packages:
  pypi: [{name: nvidia-nvjitlink, cuda: 13}, nvidia-nvjitlink-cu<major>]
  conda: libnvjitlink
library:
  linux: [{file: libnvJitLink.so.13, cuda: 13}, {file: libnvJitLink.so.12, cuda: 12}]
  windows: [{file: nvJitLink_130_0.dll, cuda: 13}, {file: nvJitLink_120_0.dll, cuda: 12}]
headers:
  marker: nvJitLink.h
  packages: {conda: libnvjitlink-dev}
static:
  linux: libnvJitLink_static.a
  packages: {pypi: [], conda: libnvjitlink-static}
  requires: nvptxcompiler
relations:
  - {kind: library, with: nvrtc, not_older: 2, reason: it cannot link the output of a newer compiler}
  - {kind: library, with: nvcc, not_older: 2, reason: it cannot link the output of a newer compiler}
