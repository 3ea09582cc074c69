description: GPUDirect Storage
layout: toolkit
aliases: gds
wheel: nvidia/cufile
platforms: linux
packages:
  pypi: [{name: nvidia-cufile, cuda: 13}, nvidia-cufile-cu<major>]
  conda: libcufile
library:
  symbols: cuFile
  linux: libcufile.so.0
headers:
  marker: cufile.h
  packages: {conda: libcufile-dev}
static:
  linux: libcufile_static.a
  packages: {pypi: [], conda: libcufile-static}
  requires: culibos
