description: Deep neural networks
wheel: nvidia/cudnn
packages: {pypi: nvidia-cudnn-cu<major>, conda: libcudnn}
roots: $CUDNN_PATH
library:
  linux: libcudnn.so.9
  windows: cudnn64_9.dll
  requires: cublasLt
  optional: nvrtc
  companions:
    linux:
      - libcudnn_graph.so.9
      - libcudnn_ops.so.9
      - libcudnn_cnn.so.9
      - libcudnn_adv.so.9
      - libcudnn_heuristic.so.9
      - libcudnn_engines_precompiled.so.9
      - libcudnn_engines_runtime_compiled.so.9
      - {file: libcudnn_engines_tensor_ir.so.9, optional: true}
    windows:
      - cudnn_graph64_9.dll
      - cudnn_ops64_9.dll
      - cudnn_cnn64_9.dll
      - cudnn_adv64_9.dll
      - cudnn_heuristic64_9.dll
      - cudnn_engines_precompiled64_9.dll
      - cudnn_engines_runtime_compiled64_9.dll
      - {file: cudnn_engines_tensor_ir64_9.dll, optional: true}
  opens_versioned: true
  load: dll-directory
  dirs:
    product: {linux: [lib, lib64]}
    system: {windows-x86_64: [NVIDIA/CUDNN/v9.*/bin/x64, NVIDIA/CUDNN/v9.*/bin]}
headers:
  marker: cudnn.h
  version: {file: cudnn_version.h, macros: [CUDNN_MAJOR, CUDNN_MINOR, CUDNN_PATCHLEVEL]}
  packages: {conda: libcudnn-dev}
  dirs:
    system:
      linux: [usr/include/<multiarch>, usr/include, usr/local/include]
      windows: NVIDIA/CUDNN/v9.*/include
