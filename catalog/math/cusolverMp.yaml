description: Distributed dense solvers
platforms: linux
wheel: nvidia/cu<12+>
packages:
  pypi: {name: nvidia-cusolvermp-cu<major>, since: 12}
library:
  symbols: cusolverMp
  linux: libcusolverMp.so.0
  requires: [cublas, cudart, cusolver, nccl]
headers:
  marker: cusolverMp.h
