description: NPP core
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages:
  pypi: [{name: nvidia-npp, cuda: 13}, nvidia-npp-cu<major>]
  conda: libnpp
library:
  linux: [{file: libnppc.so.13, cuda: 13}, {file: libnppc.so.12, cuda: 12}, {file: libnppc.so.11, cuda: 11}]
  windows: [{file: nppc64_13.dll, cuda: 13}, {file: nppc64_12.dll, cuda: 12}, {file: nppc64_11.dll, cuda: 11}]
static:
  linux: libnppc_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: culibos
