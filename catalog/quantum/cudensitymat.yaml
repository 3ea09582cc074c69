description: Quantum dynamics with density matrices
platforms: linux
wheel: cuquantum
packages: {pypi: cudensitymat-cu<major>}
library:
  symbols: cudensitymat
  linux: libcudensitymat.so.0
  requires: [cutensornet, cutensor, cusolver, cublasLt, cublas, curand, cusparse, nvJitLink]
  dirs:
    system: {linux: [usr/lib/<multiarch>/libcuquantum/<cuda>, usr/lib64/libcuquantum/<cuda>]}
headers:
  marker: cudensitymat.h
  dirs:
    system: {linux: usr/include/libcuquantum/<cuda>}
