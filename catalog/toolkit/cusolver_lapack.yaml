description: The LAPACK routines of static cuSOLVER
layout: toolkit
packages: {conda: libcusolver-static}
static:
  linux: [libcusolver_lapack_static.a, {file: liblapack_static.a, cuda: 11}]
