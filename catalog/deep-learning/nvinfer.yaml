description: TensorRT inference engine
layout: tensorrt
aliases: [tensorrt, trt]
wheel: tensorrt_libs
numbered_as_file: true
packages: {pypi: [tensorrt-cu<major>-libs, tensorrt-cu<major>, tensorrt-libs]}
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
