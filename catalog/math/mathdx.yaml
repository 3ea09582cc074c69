description: Device-side math, compiled at run time
wheel: [nvidia/cu13, nvidia/cu12]
packages: {pypi: nvidia-libmathdx-cu<major>, conda: libmathdx0}
library:
  linux: libmathdx.so.0
  windows: mathdx64_0.dll
  requires: nvrtc
headers:
  marker: libmathdx.h
