description: State vector simulation
platforms: linux
wheel: cuquantum
packages: {pypi: custatevec-cu<major>, conda: custatevec}
library:
  linux: libcustatevec.so.1
  requires: [cublas, cublasLt]
headers:
  marker: custatevec.h
