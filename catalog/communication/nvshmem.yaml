description: The headers of NVSHMEM, shared memory across GPUs
platforms: linux
wheel: nvidia/nvshmem
packages: {pypi: nvidia-nvshmem-cu<major>, conda: {name: libnvshmem-dev, since: 12}}
headers:
  marker: nvshmem.h
  version: {file: non_abi/nvshmem_version.h, macros: [NVSHMEM_VENDOR_MAJOR_VERSION, NVSHMEM_VENDOR_MINOR_VERSION, NVSHMEM_VENDOR_PATCH_VERSION]}
  dirs:
    system: [usr/include/nvshmem_<cuda>, usr/include/nvshmem_*]
  files: [nvshmem*, bootstrap_device_host, device, device_host, device_host_transport, host, non_abi]
