description: CUDA driver API
library:
  driver: true
  linux: [libcuda.so.1, libcuda.so.1.1, libcuda.so.<major>.<version>]  # Jetson and containers may lack the link
  windows: nvcuda.dll
