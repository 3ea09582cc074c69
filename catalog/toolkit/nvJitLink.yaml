description: Linking of device code at run time
layout: toolkit
wheel: nvidia/nvjitlink
numbered_as_cuda: true
packages: {pypi: {name: nvidia-nvjitlink-cu<major>, since: 12}, conda: libnvjitlink}
releases:
  - {cuda: 13, linux: libnvJitLink.so.13, windows: nvJitLink_130_0.dll}
  - {cuda: 12, linux: libnvJitLink.so.12, windows: nvJitLink_120_0.dll}
library:
  symbols: [nvJitLink, __nvJitLink]
  lazy:
    absent: {name: NVJITLINK_ERROR_INTERNAL, value: 6}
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
