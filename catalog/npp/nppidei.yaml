description: NPP image data exchange
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages:
  pypi: [{name: nvidia-npp, cuda: 13}, nvidia-npp-cu<major>]
  conda: libnpp
library:
  linux: [{file: libnppidei.so.13, cuda: 13}, {file: libnppidei.so.12, cuda: 12}, {file: libnppidei.so.11, cuda: 11}]
  windows: [{file: nppidei64_13.dll, cuda: 13}, {file: nppidei64_12.dll, cuda: 12}, {file: nppidei64_11.dll, cuda: 11}]
  requires: nppc
static:
  linux: libnppidei_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: nppc
