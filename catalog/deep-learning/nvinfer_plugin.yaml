description: TensorRT plugins
layout: tensorrt
wheel: tensorrt_libs
numbered_as_file: true
packages: {pypi: tensorrt-cu<major>-libs}
library:
  linux: [libnvinfer_plugin.so.11, libnvinfer_plugin.so.10, libnvinfer_plugin.so.8]
  windows: [nvinfer_plugin_11.dll, nvinfer_plugin_10.dll, nvinfer_plugin.dll]
  requires: nvinfer
headers:
  marker: NvInferPlugin.h
  version: {file: NvInferVersion.h, macros: [NV_TENSORRT_MAJOR, NV_TENSORRT_MINOR, NV_TENSORRT_PATCH]}
  packages: {pypi: []}
