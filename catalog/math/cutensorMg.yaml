description: cuTENSOR for several GPUs, up to cuTENSOR 2.7
wheel: cutensor
major_in_name: true
packages: {pypi: cutensor-cu<major>, conda: cutensor}
library:
  linux: libcutensorMg.so.2
  windows: cutensorMg.dll
  requires: [cutensor, cublasLt]
headers:
  marker: cutensorMg.h
  version: {file: cutensor.h, macros: [CUTENSOR_MAJOR, CUTENSOR_MINOR, CUTENSOR_PATCH]}
