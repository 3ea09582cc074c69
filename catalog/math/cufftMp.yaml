description: Distributed fast Fourier transforms
wheel: nvidia/cufftmp/cu<12+>
major_in_name: true
packages:
  pypi: {name: nvidia-cufftmp-cu<major>, since: 12}
  conda: {name: libcufftmp, since: 12}
library:
  symbols: cufft
  linux: [{file: libcufftMp.so.12, cuda: 13}, {file: libcufftMp.so.11, cuda: 12}]
  requires: nvshmem_host
  opens: [nvJitLink, nvrtc]
  load: deepbind
headers:
  marker: cufftMp.h
  dirs:
    root: include/cufftmp
