description: NPP image filters
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages:
  pypi: [{name: nvidia-npp, cuda: 13}, nvidia-npp-cu<major>]
  conda: libnpp
library:
  linux: [{file: libnppif.so.13, cuda: 13}, {file: libnppif.so.12, cuda: 12}, {file: libnppif.so.11, cuda: 11}]
  windows: [{file: nppif64_13.dll, cuda: 13}, {file: nppif64_12.dll, cuda: 12}, {file: nppif64_11.dll, cuda: 11}]
  requires: nppc
static:
  linux: libnppif_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: nppc
