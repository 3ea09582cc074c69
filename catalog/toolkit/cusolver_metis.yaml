description: The graph partitioning of static cuSOLVER
layout: toolkit
packages: {conda: libcusolver-static}
static:
  linux: [libcusolver_metis_static.a, libmetis_static.a]
