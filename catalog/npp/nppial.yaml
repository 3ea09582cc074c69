description: NPP image arithmetic and logic
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages: {pypi: nvidia-npp-cu<major>, conda: libnpp}
releases:
  - {cuda: 13, linux: libnppial.so.13, windows: nppial64_13.dll}
  - {cuda: 12, linux: libnppial.so.12, windows: nppial64_12.dll}
  - {cuda: 11, linux: libnppial.so.11, windows: nppial64_11.dll}
library:
  requires: nppc
static:
  linux: libnppial_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: nppc
