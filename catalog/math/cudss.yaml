description: Sparse direct solver
wheel: nvidia/cu<12+>
major_in_name: true
released: {13: ">=0.7"}
packages:
  pypi: {name: nvidia-cudss-cu<major>, since: 12}
  conda: {name: libcudss, since: 12}
system_roots: {windows: NVIDIA cuDSS/v<version>}
library:
  symbols: cudss
  linux: [libcudss.so.1, libcudss.so.0]
  windows: [cudss64_1.dll, cudss64_0.dll]
  requires: [cublas, cublasLt]
  optional: nvrtc
  dirs:
    product: {windows: bin/<cuda>}
    system: {linux: [usr/lib/<multiarch>/libcudss/<cuda>, usr/lib64/libcudss/<cuda>]}
headers:
  marker: cudss.h
  version: {file: cudss.h, macros: [CUDSS_VERSION_MAJOR, CUDSS_VERSION_MINOR, CUDSS_VERSION_PATCH]}
  packages: {conda: {name: libcudss-dev, since: 12}}
  dirs:
    system: {linux: usr/include/libcudss/<cuda>}
