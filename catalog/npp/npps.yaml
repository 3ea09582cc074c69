description: NPP signal processing
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages:
  pypi: [{name: nvidia-npp, cuda: 13}, nvidia-npp-cu<major>]
  conda: libnpp
library:
  linux: [{file: libnpps.so.13, cuda: 13}, {file: libnpps.so.12, cuda: 12}, {file: libnpps.so.11, cuda: 11}]
  windows: [{file: npps64_13.dll, cuda: 13}, {file: npps64_12.dll, cuda: 12}, {file: npps64_11.dll, cuda: 11}]
  requires: nppc
static:
  linux: libnpps_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: nppc
