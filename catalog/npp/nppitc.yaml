description: NPP image thresholds and comparisons
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages:
  pypi: [{name: nvidia-npp, cuda: 13}, nvidia-npp-cu<major>]
  conda: libnpp
library:
  linux: [{file: libnppitc.so.13, cuda: 13}, {file: libnppitc.so.12, cuda: 12}, {file: libnppitc.so.11, cuda: 11}]
  windows: [{file: nppitc64_13.dll, cuda: 13}, {file: nppitc64_12.dll, cuda: 12}, {file: nppitc64_11.dll, cuda: 11}]
  requires: nppc
static:
  linux: libnppitc_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: nppc
