description: TensorRT plugins for version-compatible engines
layout: tensorrt
wheel: tensorrt_libs
numbered_as_file: true
library:
  linux: [libnvinfer_vc_plugin.so.11, libnvinfer_vc_plugin.so.10, libnvinfer_vc_plugin.so.8]
  windows: [nvinfer_vc_plugin_11.dll, nvinfer_vc_plugin_10.dll]
