description: NPP image data exchange
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages: {pypi: nvidia-npp-cu<major>, conda: libnpp}
releases:
  - {cuda: 13, linux: libnppidei.so.13, windows: nppidei64_13.dll}
  - {cuda: 12, linux: libnppidei.so.12, windows: nppidei64_12.dll}
  - {cuda: 11, linux: libnppidei.so.11, windows: nppidei64_11.dll}
library:
  requires: nppc
static:
  linux: libnppidei_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: nppc
