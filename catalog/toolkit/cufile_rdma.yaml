description: GPUDirect Storage over RDMA
layout: toolkit
wheel: nvidia/cufile
major_in_name: true
packages:
  pypi: {name: nvidia-cufile-cu<major>, since: 12}
  conda: libcufile
library:
  linux: libcufile_rdma.so.1
  requires: cufile
static:
  linux: libcufile_rdma_static.a
  packages: {pypi: [], conda: libcufile-static}
  requires: cufile
