description: TensorRT inference engine
layout: tensorrt
aliases: [tensorrt, trt]
wheel: tensorrt_libs
numbered_as_file: true
released: {11: "<10.14", 13: ">=10.13"}
packages:
  pypi:
    - {name: tensorrt-cu<major>-libs, versions: ">=10"}
    - {name: tensorrt-cu<major>, versions: ">=10"}
    - {name: tensorrt-libs, cuda: 12, versions: "<10"}
library:
  linux: [libnvinfer.so.11, libnvinfer.so.10, libnvinfer.so.8]
  windows: [nvinfer_11.dll, nvinfer_10.dll, nvinfer.dll]
  companions:
    linux: [{file: libnvinfer_builder_resource*.so.<major>.<version>, optional: true}]  # Only building an engine needs them
    windows: [{file: nvinfer_builder_resource*.dll, optional: true}]
headers:
  marker: NvInfer.h
  version: {file: NvInferVersion.h, macros: [NV_TENSORRT_MAJOR, NV_TENSORRT_MINOR, NV_TENSORRT_PATCH]}
  packages: {pypi: []}
