description: The host library of NVSHMEM, shared memory across GPUs
platforms: linux
wheel: nvidia/nvshmem
major_in_name: true
packages: {pypi: nvidia-nvshmem-cu<major>, conda: {name: libnvshmem3, since: 12}}
library:
  symbols: [nvshmem_, nvshmemx_]
  linux: libnvshmem_host.so.3
  opens: nccl
  dirs:
    system: {linux: [usr/lib/<multiarch>/nvshmem/<cuda>, usr/lib64/nvshmem/<cuda>]}
  beside: [nvshmem_bootstrap_*.so.<major>, nvshmem_transport_*.so.<major>]
