description: Device-side math, compiled at run time
wheel: nvidia/cu<12+>
packages:
  pypi: {name: nvidia-libmathdx-cu<major>, since: 12}
  conda: {name: libmathdx0, since: 12}
library:
  linux: libmathdx.so.0
  windows: mathdx64_0.dll
  requires: nvrtc
headers:
  marker: libmathdx.h
