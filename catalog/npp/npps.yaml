description: NPP signal processing
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages: {pypi: nvidia-npp-cu<major>, conda: libnpp}
releases:
  - {cuda: 13, linux: libnpps.so.13, windows: npps64_13.dll}
  - {cuda: 12, linux: libnpps.so.12, windows: npps64_12.dll}
  - {cuda: 11, linux: libnpps.so.11, windows: npps64_11.dll}
library:
  requires: nppc
static:
  linux: libnpps_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: nppc
