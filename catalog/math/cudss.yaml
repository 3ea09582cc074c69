description: Sparse direct solver
wheel: [nvidia/cu13, nvidia/cu12]
major_in_name: true
packages: {pypi: nvidia-cudss-cu<major>, conda: libcudss}
library:
  linux: [libcudss.so.1, libcudss.so.0]
  windows: [cudss64_1.dll, cudss64_0.dll]
  requires: [cublas, cublasLt]
  optional: nvrtc
headers:
  marker: cudss.h
  version: {file: cudss.h, macros: [CUDSS_VERSION_MAJOR, CUDSS_VERSION_MINOR, CUDSS_VERSION_PATCH]}
  packages: {conda: libcudss-dev}
