description: TIFF coding
wheel: nvidia/nvtiff
packages: {pypi: nvidia-nvtiff-cu<major>}
library:
  symbols: nvtiff
  linux: libnvtiff.so.0
  windows: nvtiff_0.dll
  dirs:
    system: {linux: [usr/lib/<multiarch>/libnvtiff/<cuda>, usr/lib64/libnvtiff/<cuda>]}
headers:
  marker: nvtiff.h
  dirs:
    system: {linux: usr/include/libnvtiff/<cuda>}
