description: nvImageCodec, one interface to the image codecs
aliases: nvimagecodec
wheel: nvidia/nvimgcodec
major_in_name: true
packages: {pypi: nvidia-nvimgcodec-cu<major>}
system_roots: {linux: opt/nvidia/nvimgcodec_cuda<major>, windows: nvimgcodec_cuda<major>}
library:
  symbols: nvimgcodec
  linux: libnvimgcodec.so.0
  windows: nvimgcodec_0.dll
  dirs: {wheel: <wheel>}
headers:
  marker: nvimgcodec.h
  version: {file: nvimgcodec_version.h, macros: [NVIMGCODEC_VER_MAJOR, NVIMGCODEC_VER_MINOR, NVIMGCODEC_VER_PATCH]}
