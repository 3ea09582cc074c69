description: NPP image geometry
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages: {pypi: nvidia-npp-cu<major>, conda: libnpp}
releases:
  - {cuda: 13, linux: libnppig.so.13, windows: nppig64_13.dll}
  - {cuda: 12, linux: libnppig.so.12, windows: nppig64_12.dll}
  - {cuda: 11, linux: libnppig.so.11, windows: nppig64_11.dll}
library:
  requires: nppc
static:
  linux: libnppig_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: nppc
