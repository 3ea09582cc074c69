description: CUTLASS's tensor layouts
wheel: cutlass_library/source
packages: {pypi: nvidia-cutlass, conda: cutlass}
cuda: any
headers:
  marker: cute/tensor.hpp
  version: {file: cutlass/version.h, macros: [CUTLASS_MAJOR, CUTLASS_MINOR, CUTLASS_PATCH]}
