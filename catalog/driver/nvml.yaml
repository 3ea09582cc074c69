description: GPU management and monitoring
library:
  driver: true
  linux: [libnvidia-ml.so.1, libnvidia-ml.so.<major>.<version>]
  windows: nvml.dll
