description: TensorRT plugins
layout: tensorrt
wheel: tensorrt_libs
numbered_as_file: true
released: {11: "<10.14", 13: ">=10.13"}
packages:
  pypi:
    - {name: tensorrt-cu<major>-libs, versions: ">=10"}
    - {name: tensorrt-libs, cuda: 12, versions: "<10"}
library:
  linux: [libnvinfer_plugin.so.11, libnvinfer_plugin.so.10, libnvinfer_plugin.so.8]
  windows: [nvinfer_plugin_11.dll, nvinfer_plugin_10.dll, nvinfer_plugin.dll]
  requires: nvinfer
headers:
  marker: NvInferPlugin.h
  version: {file: NvInferVersion.h, macros: [NV_TENSORRT_MAJOR, NV_TENSORRT_MINOR, NV_TENSORRT_PATCH]}
  packages: {pypi: []}
