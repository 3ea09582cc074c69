description: NPP image memory support
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages:
  pypi: [{name: nvidia-npp, cuda: 13}, nvidia-npp-cu<major>]
  conda: libnpp
library:
  linux: [{file: libnppisu.so.13, cuda: 13}, {file: libnppisu.so.12, cuda: 12}, {file: libnppisu.so.11, cuda: 11}]
  windows: [{file: nppisu64_13.dll, cuda: 13}, {file: nppisu64_12.dll, cuda: 12}, {file: nppisu64_11.dll, cuda: 11}]
  requires: nppc
static:
  linux: libnppisu_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: nppc
