description: Templates for matrix multiplication
wheel: cutlass_library/source
packages: {pypi: nvidia-cutlass, conda: cutlass}
cuda: any
headers:
  marker: cutlass/cutlass.h
  version: {file: cutlass/version.h, macros: [CUTLASS_MAJOR, CUTLASS_MINOR, CUTLASS_PATCH]}
