description: TIFF coding
wheel: nvidia/nvtiff
packages: {pypi: nvidia-nvtiff-cu<major>}
library:
  linux: libnvtiff.so.0
  windows: nvtiff_0.dll
headers:
  marker: nvtiff.h
