description: NPP image colour conversion
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages: {pypi: nvidia-npp-cu<major>, conda: libnpp}
releases:
  - {cuda: 13, linux: libnppicc.so.13, windows: nppicc64_13.dll}
  - {cuda: 12, linux: libnppicc.so.12, windows: nppicc64_12.dll}
  - {cuda: 11, linux: libnppicc.so.11, windows: nppicc64_11.dll}
library:
  requires: nppc
static:
  linux: libnppicc_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: nppc
