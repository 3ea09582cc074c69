description: cuTENSOR for several GPUs, up to cuTENSOR 2.7
wheel: cutensor
packages: {pypi: cutensor-cu<major>, conda: cutensor}
library:
  linux: libcutensorMg.so.2
  windows: cutensorMg.dll
  requires: [cutensor, cublasLt]
headers:
  marker: cutensorMg.h
