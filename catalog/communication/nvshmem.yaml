description: The headers of NVSHMEM, shared memory across GPUs
platforms: linux
wheel: nvidia/nvshmem
packages: {pypi: nvidia-nvshmem-cu<major>, conda: libnvshmem-dev}
headers:
  marker: nvshmem.h
  dirs:
    system: usr/include/nvshmem_*
