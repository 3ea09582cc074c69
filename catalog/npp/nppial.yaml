description: NPP image arithmetic and logic
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages:
  pypi: [{name: nvidia-npp, cuda: 13}, nvidia-npp-cu<major>]
  conda: libnpp
library:
  linux: [{file: libnppial.so.13, cuda: 13}, {file: libnppial.so.12, cuda: 12}, {file: libnppial.so.11, cuda: 11}]
  windows: [{file: nppial64_13.dll, cuda: 13}, {file: nppial64_12.dll, cuda: 12}, {file: nppial64_11.dll, cuda: 11}]
  requires: nppc
static:
  linux: libnppial_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: nppc
