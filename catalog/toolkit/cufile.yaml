description: GPUDirect Storage
layout: toolkit
aliases: gds
wheel: nvidia/cufile
platforms: linux
released: {12: "<1.15", 13: ">=1.15"}
packages:
  pypi: {name: nvidia-cufile-cu<major>, since: 12}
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
