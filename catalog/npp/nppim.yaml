description: NPP image morphology
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages:
  pypi: [{name: nvidia-npp, cuda: 13}, nvidia-npp-cu<major>]
  conda: libnpp
library:
  linux: [{file: libnppim.so.13, cuda: 13}, {file: libnppim.so.12, cuda: 12}, {file: libnppim.so.11, cuda: 11}]
  windows: [{file: nppim64_13.dll, cuda: 13}, {file: nppim64_12.dll, cuda: 12}, {file: nppim64_11.dll, cuda: 11}]
  requires: nppc
static:
  linux: libnppim_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: nppc
