description: Pauli propagation
platforms: linux
wheel: cuquantum
packages:
  pypi: {name: cupauliprop-cu<major>, since: 12}
  conda: {name: cupauliprop, since: 12}
library:
  symbols: cupauliprop
  linux: libcupauliprop.so.0
  dirs:
    system: {linux: [usr/lib/<multiarch>/libcuquantum/<cuda>, usr/lib64/libcuquantum/<cuda>]}
headers:
  marker: cupauliprop.h
  dirs:
    system: {linux: usr/include/libcuquantum/<cuda>}
