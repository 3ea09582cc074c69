description: nvJPEG2000, JPEG 2000 coding
aliases: nvjpeg2000
wheel: nvidia/nvjpeg2k
major_in_name: true
packages: {pypi: nvidia-nvjpeg2k-cu<major>, conda: libnvjpeg2k0}
library:
  symbols: nvjpeg2k
  linux: libnvjpeg2k.so.0
  windows: nvjpeg2k_0.dll
  dirs:
    system: {linux: [usr/lib/<multiarch>/libnvjpeg2k/<cuda>, usr/lib64/libnvjpeg2k/<cuda>]}
headers:
  marker: nvjpeg2k.h
  packages: {conda: []}
  dirs:
    system: {linux: usr/include/libnvjpeg2k/<cuda>}
