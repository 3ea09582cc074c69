description: NPP core
layout: toolkit
wheel: nvidia/npp
major_in_name: true
packages: {pypi: nvidia-npp-cu<major>, conda: libnpp}
releases:
  - {cuda: 13, linux: libnppc.so.13, windows: nppc64_13.dll}
  - {cuda: 12, linux: libnppc.so.12, windows: nppc64_12.dll}
  - {cuda: 11, linux: libnppc.so.11, windows: nppc64_11.dll}
static:
  linux: libnppc_static.a
  packages: {pypi: [], conda: libnpp-static}
  requires: culibos
