description: cuTENSOR for several processes
wheel: cutensor
packages: {pypi: cutensor-cu<major>, conda: cutensor}
library:
  linux: libcutensorMp.so.2
  requires: [cutensor, cublasLt, cudart, nccl]
headers:
  marker: cutensorMp.h
