description: NCCL's device API
platforms: linux
wheel: nvidia/nccl
packages: {pypi: nvidia-nccl-cu<major>, conda: nccl}
roots: $NCCL_HOME
bitcode:
  all: libnccl_device.bc
  dirs:
    product: [lib, build/lib]
