description: cuTENSOR for several processes
wheel: cutensor
major_in_name: true
packages:
  pypi: {name: cutensor-cu<major>, since: 12}
  conda: {name: cutensor, since: 12}
library:
  symbols: cutensorMp
  linux: libcutensorMp.so.2
  requires: [cutensor, cublasLt, cudart, nccl]
  dirs:
    system: {linux: [usr/lib/<multiarch>/libcutensor/<cuda>, usr/lib64/libcutensor/<cuda>]}
headers:
  marker: cutensorMp.h
  version: {file: cutensor.h, macros: [CUTENSOR_MAJOR, CUTENSOR_MINOR, CUTENSOR_PATCH]}
  dirs:
    system: {linux: usr/include/libcutensor/<cuda>}
