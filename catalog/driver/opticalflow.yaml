description: Optical flow
cuda: any
library:
  driver: true
  capability: video
  linux: [libnvidia-opticalflow.so.1, libnvidia-opticalflow.so.<major>.<version>]
