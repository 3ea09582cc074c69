description: NPP image geometry
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages:
  pypi: [{name: nvidia-npp, cuda: 13}, nvidia-npp-cu<major>]
  conda: libnpp
library:
  linux: [{file: libnppig.so.13, cuda: 13}, {file: libnppig.so.12, cuda: 12}, {file: libnppig.so.11, cuda: 11}]
  windows: [{file: nppig64_13.dll, cuda: 13}, {file: nppig64_12.dll, cuda: 12}, {file: nppig64_11.dll, cuda: 11}]
  requires: nppc
static:
  linux: libnppig_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: nppc
