description: Deep neural networks
wheel: nvidia/cudnn
numbered_as_file: true
released: {11: "<9.11", 12: ">=8.8", 13: ">=9.12"}
packages: {pypi: nvidia-cudnn-cu<major>, conda: [cudnn, libcudnn]}
roots: $CUDNN_PATH
system_roots: {windows: [NVIDIA/CUDNN/v9.*, NVIDIA/CUDNN/v8.*]}
library:
  symbols: cudnn
  requires: cublasLt
  optional: nvrtc
  opens_versioned: true
  dirs:
    product:
      linux: [lib, lib64]
      windows: [bin/<arch>, bin, bin/<cuda>/<arch>, bin/<cuda>]
  lazy:
    absent:
      - {name: CUDNN_STATUS_NOT_INITIALIZED, value: 1, for: [libcudnn.so.8, cudnn64_8.dll]}
      - {name: CUDNN_STATUS_NOT_INITIALIZED, value: 1001}
    too_old:
      - {name: CUDNN_STATUS_NOT_SUPPORTED, value: 9, for: [libcudnn.so.8, cudnn64_8.dll]}
      - {name: CUDNN_STATUS_NOT_SUPPORTED, value: 3000}
    reasons: cudnnGetErrorString
    no_status: [cudnnGetVersion, cudnnGetMaxDeviceVersion, cudnnGetCudartVersion, cudnnGetLastErrorString]
releases:
  - linux: libcudnn.so.9
    windows: cudnn64_9.dll
    companions:
      linux: [libcudnn_graph.so.9, libcudnn_ops.so.9, libcudnn_cnn.so.9, libcudnn_adv.so.9, libcudnn_heuristic.so.9,
              libcudnn_engines_precompiled.so.9, libcudnn_engines_runtime_compiled.so.9,
              {file: libcudnn_engines_tensor_ir.so.9, optional: true},
              {file: libcudnn_*.so.9, optional: true, late: true}]  # libcudnn_ext, and parts to come
      windows: [cudnn_graph64_9.dll, cudnn_ops64_9.dll, cudnn_cnn64_9.dll, cudnn_adv64_9.dll, cudnn_heuristic64_9.dll,
                cudnn_engines_precompiled64_9.dll, cudnn_engines_runtime_compiled64_9.dll,
                {file: cudnn_engines_tensor_ir64_9.dll, optional: true},
                {file: cudnn_*64_9.dll, optional: true, late: true}]
  - linux: libcudnn.so.8
    windows: cudnn64_8.dll
    optional: cublas
    companions:
      linux: [libcudnn_ops_infer.so.8, libcudnn_ops_train.so.8, libcudnn_cnn_infer.so.8, libcudnn_cnn_train.so.8,
              libcudnn_adv_infer.so.8, libcudnn_adv_train.so.8]
      windows: [cudnn_ops_infer64_8.dll, cudnn_ops_train64_8.dll, cudnn_cnn_infer64_8.dll, cudnn_cnn_train64_8.dll,
                cudnn_adv_infer64_8.dll, cudnn_adv_train64_8.dll]
headers:
  marker: cudnn.h
  version: {file: cudnn_version.h, macros: [CUDNN_MAJOR, CUDNN_MINOR, CUDNN_PATCHLEVEL]}
  packages: {conda: libcudnn-dev}
  dirs:
    product: {windows: [include, include/<cuda>]}
    system: {linux: [usr/include/<multiarch>, usr/include, usr/local/include]}
