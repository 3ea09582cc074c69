description: NPP image statistics
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages:
  pypi: [{name: nvidia-npp, cuda: 13}, nvidia-npp-cu<major>]
  conda: libnpp
library:
  linux: [{file: libnppist.so.13, cuda: 13}, {file: libnppist.so.12, cuda: 12}, {file: libnppist.so.11, cuda: 11}]
  windows: [{file: nppist64_13.dll, cuda: 13}, {file: nppist64_12.dll, cuda: 12}, {file: nppist64_11.dll, cuda: 11}]
  requires: nppc
static:
  linux: libnppist_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: nppc
