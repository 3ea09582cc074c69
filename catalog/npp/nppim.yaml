description: NPP image morphology
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages: {pypi: nvidia-npp-cu<major>, conda: libnpp}
releases:
  - {cuda: 13, linux: libnppim.so.13, windows: nppim64_13.dll}
  - {cuda: 12, linux: libnppim.so.12, windows: nppim64_12.dll}
  - {cuda: 11, linux: libnppim.so.11, windows: nppim64_11.dll}
library:
  requires: nppc
static:
  linux: libnppim_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: nppc
