description: Collective communication between GPUs
platforms: linux
wheel: nvidia/nccl
major_in_name: true
released: {11: "<2.28", 13: ">=2.27"}
packages: {pypi: nvidia-nccl-cu<major>, conda: nccl}
roots: $NCCL_HOME
library:
  symbols: nccl
  linux: libnccl.so.2
  dirs:
    product: [lib, lib64, build/lib]
  lazy:
    absent: {name: ncclSystemError, value: 2}
    too_old: {name: ncclInvalidUsage, value: 5}
    reasons: ["*ncclGetErrorString", "*ncclGetLastError"]
    no_status: ["*ncclResetDebugInit", "*ncclParamDumpAll"]
headers:
  marker: nccl.h
  version: {file: nccl.h, macros: [NCCL_MAJOR, NCCL_MINOR, NCCL_PATCH]}
  dirs:
    root: [include, build/include]
    system: [usr/include, usr/local/include]
