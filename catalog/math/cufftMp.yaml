description: Distributed fast Fourier transforms
wheel: [nvidia/cufftmp/cu13, nvidia/cufftmp/cu12]
packages: {pypi: nvidia-cufftmp-cu<major>, conda: libcufftmp}
library:
  symbols: cufft
  linux: [libcufftMp.so.12, libcufftMp.so.11]
  requires: nvshmem_host
  opens: [nvJitLink, nvrtc]
  load: deepbind
headers:
  marker: cufftMp.h
  dirs:
    root: include/cufftmp
