description: NPP image statistics
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages: {pypi: nvidia-npp-cu<major>, conda: libnpp}
releases:
  - {cuda: 13, linux: libnppist.so.13, windows: nppist64_13.dll}
  - {cuda: 12, linux: libnppist.so.12, windows: nppist64_12.dll}
  - {cuda: 11, linux: libnppist.so.11, windows: nppist64_11.dll}
library:
  requires: nppc
static:
  linux: libnppist_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: nppc
