description: Stabilizer simulation
platforms: linux
wheel: cuquantum
packages: {pypi: custabilizer-cu<major>}
library:
  linux: libcustabilizer.so.0
headers:
  marker: custabilizer.h
