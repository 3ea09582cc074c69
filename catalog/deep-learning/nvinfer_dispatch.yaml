description: TensorRT dispatch runtime
layout: tensorrt
wheel: [tensorrt_dispatch_libs, tensorrt_libs]
numbered_as_file: true
packages: {pypi: tensorrt-dispatch-cu<major>-libs}
library:
  linux: [libnvinfer_dispatch.so.11, libnvinfer_dispatch.so.10, libnvinfer_dispatch.so.8]
  windows: [nvinfer_dispatch_11.dll, nvinfer_dispatch_10.dll, nvinfer_dispatch.dll]
