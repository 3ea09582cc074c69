description: Optical flow
cuda: any
library:
  symbols: NvOF
  driver: true
  capability: video
  linux: [libnvidia-opticalflow.so.1, libnvidia-opticalflow.so.<major>.<version>]
