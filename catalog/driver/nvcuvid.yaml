description: NVDEC video decoder
aliases: nvdec
cuda: any
library:
  symbols: cuvid
  driver: true
  capability: video
  linux: [libnvcuvid.so.1, libnvcuvid.so.<major>.<version>]
  windows: nvcuvid.dll
headers:
  marker: nvcuvid.h
  files: [nvcuvid.h, cuviddec.h]
