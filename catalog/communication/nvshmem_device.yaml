description: The device library of NVSHMEM, shared memory across GPUs
platforms: linux
wheel: nvidia/nvshmem
packages: {pypi: nvidia-nvshmem-cu<major>, conda: [libnvshmem-static, libnvshmem3]}
bitcode:
  all: libnvshmem_device.bc
  dirs:
    system: [usr/lib/<multiarch>/nvshmem/<cuda>, usr/lib64/nvshmem/<cuda>]
