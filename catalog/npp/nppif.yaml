description: NPP image filters
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages: {pypi: nvidia-npp-cu<major>, conda: libnpp}
releases:
  - {cuda: 13, linux: libnppif.so.13, windows: nppif64_13.dll}
  - {cuda: 12, linux: libnppif.so.12, windows: nppif64_12.dll}
  - {cuda: 11, linux: libnppif.so.11, windows: nppif64_11.dll}
library:
  requires: nppc
static:
  linux: libnppif_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: nppc
