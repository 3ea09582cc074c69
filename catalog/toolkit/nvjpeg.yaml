description: JPEG coding
layout: toolkit
wheel: nvidia/nvjpeg
packages:
  pypi: [{name: nvidia-nvjpeg, cuda: 13}, nvidia-nvjpeg-cu<major>]
  conda: libnvjpeg
library:
  linux: [{file: libnvjpeg.so.13, cuda: 13}, {file: libnvjpeg.so.12, cuda: 12}]
  windows: [{file: nvjpeg64_13.dll, cuda: 13}, {file: nvjpeg64_12.dll, cuda: 12}]
headers:
  marker: nvjpeg.h
  packages: {conda: libnvjpeg-dev}
