description: TensorRT inference engine
layout: tensorrt
aliases: tensorrt
wheel: tensorrt_libs
numbered_as_file: true
packages: {pypi: tensorrt-cu<major>-libs}
library:
  linux: [libnvinfer.so.11, libnvinfer.so.10, libnvinfer.so.8]
  windows: [nvinfer_10.dll, nvinfer.dll]
  companions:
    linux: [{file: libnvinfer_builder_resource*.so.<major>.<version>, optional: true}]  # Only building an engine needs them
    windows: [{file: nvinfer_builder_resource*.dll, optional: true}]
headers:
  marker: NvInfer.h
  packages: {pypi: []}
