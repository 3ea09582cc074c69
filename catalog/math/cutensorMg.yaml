description: cuTENSOR for several GPUs, up to cuTENSOR 2.7
wheel: cutensor
major_in_name: true
packages: {pypi: cutensor-cu<major>, conda: cutensor}
system_roots: {windows: NVIDIA cuTENSOR/v<version>}
library:
  symbols: cutensorMg
  linux: libcutensorMg.so.2
  windows: cutensorMg.dll
  requires: [cutensor, cublasLt]
  dirs:
    product: {windows: bin/<cuda>}
    system: {linux: [usr/lib/<multiarch>/libcutensor/<cuda>, usr/lib64/libcutensor/<cuda>]}
headers:
  marker: cutensorMg.h
  version: {file: cutensor.h, macros: [CUTENSOR_MAJOR, CUTENSOR_MINOR, CUTENSOR_PATCH]}
  dirs:
    system: {linux: usr/include/libcutensor/<cuda>}
