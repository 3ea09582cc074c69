description: Tensor networks
platforms: linux
wheel: cuquantum
major_in_name: true
packages: {pypi: cutensornet-cu<major>}
library:
  linux: libcutensornet.so.2
  requires: [cutensor, cublas, cusolver]
headers:
  marker: cutensornet.h
  version: {file: cutensornet.h, macros: [CUTENSORNET_MAJOR, CUTENSORNET_MINOR, CUTENSORNET_PATCH]}
