description: State vector simulation
platforms: linux
wheel: cuquantum
major_in_name: true
packages: {pypi: custatevec-cu<major>, conda: custatevec}
library:
  symbols: custatevec
  linux: libcustatevec.so.1
  requires: [cublas, cublasLt]
  optional: nvml  # 1.12 links it
  dirs:
    system: {linux: [usr/lib/<multiarch>/libcuquantum/<cuda>, usr/lib64/libcuquantum/<cuda>]}
headers:
  marker: custatevec.h
  version: {file: custatevec.h, macros: [CUSTATEVEC_VER_MAJOR, CUSTATEVEC_VER_MINOR, CUSTATEVEC_VER_PATCH]}
  dirs:
    system: {linux: usr/include/libcuquantum/<cuda>}
