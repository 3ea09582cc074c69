description: NPP image and signal processing
layout: toolkit
wheel: nvidia/npp
packages:
  pypi: [{name: nvidia-npp, cuda: 13}, nvidia-npp-cu<major>]
  conda: libnpp-dev
headers:
  marker: npp.h
