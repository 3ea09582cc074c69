description: CUDA interface to the deep learning accelerator
layout: toolkit
platforms: [linux-aarch64, windows-aarch64]
reason: It drives the deep learning accelerator, which only NVIDIA's Arm systems (Jetson, DRIVE) have.
packages: {pypi: {name: nvidia-cudla, since: 13}}
library:
  symbols: cudla
  linux: libcudla.so.1
  windows: cudla.dll
headers:
  marker: cudla.h
  platforms: linux
