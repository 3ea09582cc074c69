description: NPP signal processing
layout: toolkit
wheel: nvidia/npp
packages:
  pypi: [{name: nvidia-npp, cuda: 13}, nvidia-npp-cu<major>]
  conda: libnpp
library:
  linux: [{file: libnpps.so.13, cuda: 13}, {file: libnpps.so.12, cuda: 12}]
  windows: [{file: npps64_13.dll, cuda: 13}, {file: npps64_12.dll, cuda: 12}]
  requires: nppc
