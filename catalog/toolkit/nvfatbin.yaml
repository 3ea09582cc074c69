description: Fat binary creation at run time
layout: toolkit
wheel: nvidia/nvfatbin
numbered_as_cuda: true
packages: {pypi: {name: nvidia-nvfatbin-cu<major>, since: 12}, conda: libnvfatbin}
releases:
  - {cuda: 13, linux: libnvfatbin.so.13, windows: nvfatbin_130_0.dll}
  - {cuda: 12, linux: libnvfatbin.so.12, windows: nvfatbin_120_0.dll}
library:
  symbols: nvFatbin
headers:
  marker: nvFatbin.h
  packages: {conda: libnvfatbin-dev}
static:
  linux: libnvfatbin_static.a
  packages: {pypi: [], conda: libnvfatbin-static}
