description: Tensor contractions
wheel: cutensor
major_in_name: true
released: {11: "<2.3", 13: ">=2.3"}
packages: {pypi: cutensor-cu<major>, conda: cutensor}
system_roots: {windows: NVIDIA cuTENSOR/v<version>}
library:
  symbols: cutensor
  linux: libcutensor.so.2
  windows: cutensor.dll
  requires: cublasLt
  opens: nvrtc
  dirs:
    product: {windows: bin/<cuda>}
    system: {linux: [usr/lib/<multiarch>/libcutensor/<cuda>, usr/lib64/libcutensor/<cuda>]}
headers:
  marker: cutensor.h
  version: {file: cutensor.h, macros: [CUTENSOR_MAJOR, CUTENSOR_MINOR, CUTENSOR_PATCH]}
  dirs:
    system: {linux: usr/include/libcutensor/<cuda>}
