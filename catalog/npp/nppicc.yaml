description: NPP image colour conversion
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages:
  pypi: [{name: nvidia-npp, cuda: 13}, nvidia-npp-cu<major>]
  conda: libnpp
library:
  linux: [{file: libnppicc.so.13, cuda: 13}, {file: libnppicc.so.12, cuda: 12}, {file: libnppicc.so.11, cuda: 11}]
  windows: [{file: nppicc64_13.dll, cuda: 13}, {file: nppicc64_12.dll, cuda: 12}, {file: nppicc64_11.dll, cuda: 11}]
  requires: nppc
static:
  linux: libnppicc_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: nppc
