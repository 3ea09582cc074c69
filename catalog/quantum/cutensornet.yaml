description: Tensor networks
platforms: linux
wheel: cuquantum
major_in_name: true
packages: {pypi: cutensornet-cu<major>}
library:
  symbols: cutensornet
  linux: libcutensornet.so.2
  requires: [cutensor, cublas, cusolver]
  dirs:
    system: {linux: [usr/lib/<multiarch>/libcuquantum/<cuda>, usr/lib64/libcuquantum/<cuda>]}
headers:
  marker: cutensornet.h
  version: {file: cutensornet.h, macros: [CUTENSORNET_MAJOR, CUTENSORNET_MINOR, CUTENSORNET_PATCH]}
  dirs:
    system: {linux: usr/include/libcuquantum/<cuda>}
