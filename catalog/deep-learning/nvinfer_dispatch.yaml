description: TensorRT dispatch runtime
layout: tensorrt
wheel: [tensorrt_dispatch_libs, tensorrt_libs]
numbered_as_file: true
released: {11: "<10.14", 13: ">=10.13"}
packages:
  pypi:
    - {name: tensorrt-dispatch-cu<major>-libs, versions: ">=10"}
    - {name: tensorrt-dispatch-libs, cuda: 12, versions: "<10"}
library:
  linux: [libnvinfer_dispatch.so.11, libnvinfer_dispatch.so.10, libnvinfer_dispatch.so.8]
  windows: [nvinfer_dispatch_11.dll, nvinfer_dispatch_10.dll, nvinfer_dispatch.dll]
