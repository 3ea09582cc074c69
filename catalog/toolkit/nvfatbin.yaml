description: Fat binary creation at run time
layout: toolkit
wheel: nvidia/nvfatbin
numbered_as_cuda: true
packages:
  pypi: [{name: nvidia-nvfatbin, cuda: 13}, nvidia-nvfatbin-cu<major>]
  conda: libnvfatbin
library:
  linux: [{file: libnvfatbin.so.13, cuda: 13}, {file: libnvfatbin.so.12, cuda: 12}]
  windows: [{file: nvfatbin_130_0.dll, cuda: 13}, {file: nvfatbin_120_0.dll, cuda: 12}]
headers:
  marker: nvFatbin.h
  packages: {conda: libnvfatbin-dev}
static:
  linux: libnvfatbin_static.a
  packages: {pypi: [], conda: libnvfatbin-static}
