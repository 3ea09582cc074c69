description: Pauli propagation
platforms: linux
wheel: cuquantum
packages: {pypi: cupauliprop-cu<major>, conda: cupauliprop}
library:
  linux: libcupauliprop.so.0
headers:
  marker: cupauliprop.h
