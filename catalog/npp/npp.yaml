description: NPP image and signal processing
layout: toolkit
wheel: nvidia/npp
packages:
  pypi: nvidia-npp-cu<major>
  conda: libnpp-dev
headers:
  marker: npp.h
  version: {file: npp.h, macros: [NPP_VER_MAJOR, NPP_VER_MINOR, NPP_VER_PATCH]}
