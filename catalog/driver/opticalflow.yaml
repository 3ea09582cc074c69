description: Optical flow
cuda: any
library:
  driver: true
  linux: [libnvidia-opticalflow.so.1, libnvidia-opticalflow.so.<major>.<version>]
