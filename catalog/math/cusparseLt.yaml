description: Structured sparse matrix multiplication
wheel: [nvidia/cu<13+>, nvidia/cusparselt, cusparselt]
major_in_name: true
packages:
  pypi: {name: nvidia-cusparselt-cu<major>, since: 12}
  conda: cusparselt
library:
  symbols: cusparseLt
  linux: libcusparseLt.so.0
  windows: [{file: cusparseLt_13.dll, cuda: 13}, cusparseLt.dll]
  opens: nvrtc
  dirs:
    system: {linux: [usr/lib/<multiarch>/libcusparseLt/<cuda>, usr/lib64/libcusparseLt/<cuda>]}
    wheel: {windows: nvidia/cu<13+>/bin/<arch>}
headers:
  marker: cusparseLt.h
  version: {file: cusparseLt.h, macros: [CUSPARSELT_VER_MAJOR, CUSPARSELT_VER_MINOR, CUSPARSELT_VER_PATCH]}
  dirs:
    system: {linux: usr/include/libcusparseLt/<cuda>}
