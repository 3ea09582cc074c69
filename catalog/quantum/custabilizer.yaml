description: Stabilizer simulation
platforms: linux
wheel: cuquantum
packages:
  pypi: {name: custabilizer-cu<major>, since: 12}
library:
  symbols: custabilizer
  linux: libcustabilizer.so.0
  dirs:
    system: {linux: [usr/lib/<multiarch>/libcuquantum/<cuda>, usr/lib64/libcuquantum/<cuda>]}
headers:
  marker: custabilizer.h
  dirs:
    system: {linux: usr/include/libcuquantum/<cuda>}
