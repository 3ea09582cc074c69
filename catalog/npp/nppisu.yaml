description: NPP image memory support
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages: {pypi: nvidia-npp-cu<major>, conda: libnpp}
releases:
  - {cuda: 13, linux: libnppisu.so.13, windows: nppisu64_13.dll}
  - {cuda: 12, linux: libnppisu.so.12, windows: nppisu64_12.dll}
  - {cuda: 11, linux: libnppisu.so.11, windows: nppisu64_11.dll}
library:
  requires: nppc
static:
  linux: libnppisu_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: nppc
