description: TensorRT ONNX parser
layout: tensorrt
wheel: tensorrt_libs
numbered_as_file: true
released: {11: "<10.14", 13: ">=10.13"}
packages:
  pypi:
    - {name: tensorrt-cu<major>-libs, versions: ">=10"}
    - {name: tensorrt-libs, cuda: 12, versions: "<10"}
library:
  linux: [libnvonnxparser.so.11, libnvonnxparser.so.10, libnvonnxparser.so.8]
  windows: [nvonnxparser_11.dll, nvonnxparser_10.dll, nvonnxparser.dll]
  requires: nvinfer
headers:
  marker: NvOnnxParser.h
  version: {file: NvInferVersion.h, macros: [NV_TENSORRT_MAJOR, NV_TENSORRT_MINOR, NV_TENSORRT_PATCH]}
  packages: {pypi: []}
  files: NvOnnx*
