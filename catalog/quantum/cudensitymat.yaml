description: Quantum dynamics with density matrices
platforms: linux
wheel: cuquantum
packages: {pypi: cudensitymat-cu<major>}
library:
  linux: libcudensitymat.so.0
  requires: [cutensornet, cutensor, cusolver, cublasLt, cublas, curand, cusparse, nvJitLink]
headers:
  marker: cudensitymat.h
