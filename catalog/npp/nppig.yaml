description: NPP image geometry
layout: toolkit
wheel: nvidia/npp
packages:
  pypi: [{name: nvidia-npp, cuda: 13}, nvidia-npp-cu<major>]
  conda: libnpp
library:
  linux: [{file: libnppig.so.13, cuda: 13}, {file: libnppig.so.12, cuda: 12}]
  windows: [{file: nppig64_13.dll, cuda: 13}, {file: nppig64_12.dll, cuda: 12}]
  requires: nppc
