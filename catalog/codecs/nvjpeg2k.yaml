description: nvJPEG2000, JPEG 2000 coding
aliases: nvjpeg2000
wheel: nvidia/nvjpeg2k
major_in_name: true
packages: {pypi: nvidia-nvjpeg2k-cu<major>, conda: libnvjpeg2k0}
library:
  linux: libnvjpeg2k.so.0
  windows: nvjpeg2k_0.dll
headers:
  marker: nvjpeg2k.h
  packages: {conda: []}
