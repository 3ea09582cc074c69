description: The device library of NVSHMEM, shared memory across GPUs
platforms: linux
wheel: nvidia/nvshmem
packages:
  pypi: nvidia-nvshmem-cu<major>
  conda: [{name: libnvshmem-static, since: 12}, {name: libnvshmem3, since: 12}]
bitcode:
  all: libnvshmem_device.bc
  dirs:
    system: [usr/lib/<multiarch>/nvshmem/<cuda>, usr/lib64/nvshmem/<cuda>]
