description: JPEG coding
layout: toolkit
wheel: nvidia/nvjpeg
major_in_name: true
packages:
  pypi: [{name: nvidia-nvjpeg, cuda: 13}, nvidia-nvjpeg-cu<major>]
  conda: libnvjpeg
library:
  linux: [{file: libnvjpeg.so.13, cuda: 13}, {file: libnvjpeg.so.12, cuda: 12}, {file: libnvjpeg.so.11, cuda: 11}]
  windows: [{file: nvjpeg64_13.dll, cuda: 13}, {file: nvjpeg64_12.dll, cuda: 12}, {file: nvjpeg64_11.dll, cuda: 11}]
headers:
  marker: nvjpeg.h
  version: {file: nvjpeg.h, macros: [NVJPEG_VER_MAJOR, NVJPEG_VER_MINOR, NVJPEG_VER_PATCH]}
  packages: {conda: libnvjpeg-dev}
static:
  linux: libnvjpeg_static.a
  packages: {pypi: [], conda: libnvjpeg-static}
  requires: culibos
