description: OptiX ray tracing
aliases: optix
cuda: any
library:
  driver: true
  capability: graphics
  linux: [libnvoptix.so.1, libnvoptix.so.<major>.<version>]
  windows: nvoptix.dll
headers:
  marker: optix.h
