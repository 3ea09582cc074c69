description: Tensor networks
platforms: linux
wheel: cuquantum
packages: {pypi: cutensornet-cu<major>}
library:
  linux: libcutensornet.so.2
  requires: [cutensor, cublas, cusolver]
headers:
  marker: cutensornet.h
