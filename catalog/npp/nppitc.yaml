description: NPP image thresholds and comparisons
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages: {pypi: nvidia-npp-cu<major>, conda: libnpp}
releases:
  - {cuda: 13, linux: libnppitc.so.13, windows: nppitc64_13.dll}
  - {cuda: 12, linux: libnppitc.so.12, windows: nppitc64_12.dll}
  - {cuda: 11, linux: libnppitc.so.11, windows: nppitc64_11.dll}
library:
  requires: nppc
static:
  linux: libnppitc_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: nppc
