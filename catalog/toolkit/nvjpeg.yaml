description: JPEG coding
layout: toolkit
wheel: nvidia/nvjpeg
major_in_name: true
packages: {pypi: nvidia-nvjpeg-cu<major>, conda: libnvjpeg}
releases:
  - {cuda: 13, linux: libnvjpeg.so.13, windows: nvjpeg64_13.dll}
  - {cuda: 12, linux: libnvjpeg.so.12, windows: nvjpeg64_12.dll}
  - {cuda: 11, linux: libnvjpeg.so.11, windows: nvjpeg64_11.dll}
library:
  symbols: nvjpeg
  lazy:
    absent: {name: NVJPEG_STATUS_NOT_INITIALIZED, value: 1}
    too_old: {name: NVJPEG_STATUS_IMPLEMENTATION_NOT_SUPPORTED, value: 9}
headers:
  marker: nvjpeg.h
  version: {file: nvjpeg.h, macros: [NVJPEG_VER_MAJOR, NVJPEG_VER_MINOR, NVJPEG_VER_PATCH]}
  packages: {conda: libnvjpeg-dev}
static:
  linux: libnvjpeg_static.a
  packages: {pypi: [], conda: libnvjpeg-static}
  requires: culibos
