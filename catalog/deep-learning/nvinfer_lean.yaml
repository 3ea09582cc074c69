description: TensorRT lean runtime
layout: tensorrt
wheel: [tensorrt_lean_libs, tensorrt_libs]
numbered_as_file: true
released: {11: "<10.14", 13: ">=10.13"}
packages:
  pypi:
    - {name: tensorrt-lean-cu<major>-libs, versions: ">=10"}
    - {name: tensorrt-lean-libs, cuda: 12, versions: "<10"}
library:
  linux: [libnvinfer_lean.so.11, libnvinfer_lean.so.10, libnvinfer_lean.so.8]
  windows: [nvinfer_lean_11.dll, nvinfer_lean_10.dll, nvinfer_lean.dll]
