description: Random numbers
layout: toolkit
wheel: nvidia/curand
major_in_name: true
released: {11: "<10.3.1", 12: ">=10.3.1,<10.4", 13: ">=10.4"}
packages:
  pypi: nvidia-curand-cu<major>
  conda: libcurand
library:
  symbols: curand
  linux: [libcurand.so.11, libcurand.so.10]
  windows: [curand64_11.dll, curand64_10.dll]
  lazy:
    absent: {name: CURAND_STATUS_INITIALIZATION_FAILED, value: 203}
    too_old: {name: CURAND_STATUS_VERSION_MISMATCH, value: 100}
headers:
  marker: curand.h
  version: {file: curand.h, macros: [CURAND_VER_MAJOR, CURAND_VER_MINOR, CURAND_VER_PATCH]}
  packages: {conda: libcurand-dev}
static:
  linux: libcurand_static.a
  packages: {pypi: [], conda: libcurand-static}
  requires: culibos
