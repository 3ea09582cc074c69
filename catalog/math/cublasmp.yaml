description: Distributed dense linear algebra
wheel: nvidia/cublasmp/cu<12+>
major_in_name: true
packages:
  pypi: {name: nvidia-cublasmp-cu<major>, since: 12}
  conda: {name: libcublasmp, since: 12}
library:
  symbols: cublasMp
  linux: libcublasmp.so.0
  requires: [cublas, cublasLt]
  optional: [nvshmem_host, nccl, cuda]  # 0.8 links NCCL and the driver, and no longer NVSHMEM
headers:
  marker: cublasmp.h
