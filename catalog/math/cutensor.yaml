description: Tensor contractions
wheel: cutensor
major_in_name: true
packages: {pypi: cutensor-cu<major>, conda: cutensor}
library:
  linux: libcutensor.so.2
  windows: cutensor.dll
  requires: cublasLt
headers:
  marker: cutensor.h
  version: {file: cutensor.h, macros: [CUTENSOR_MAJOR, CUTENSOR_MINOR, CUTENSOR_PATCH]}
