description: NVENC video encoder
cuda: any
library:
  symbols: NvEncode
  driver: true
  capability: video
  linux: [libnvidia-encode.so.1, libnvidia-encode.so.<major>.<version>]
  windows: nvEncodeAPI64.dll
headers:
  marker: nvEncodeAPI.h
