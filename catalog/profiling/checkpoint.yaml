description: CUPTI saving and restoring of device state
layout: cupti
wheel: nvidia/cuda_cupti
numbered_as_cuda: true
packages:
  pypi: nvidia-cuda-cupti-cu<major>
  conda: cuda-cupti-dev
library:
  linux: libcheckpoint.so
  requires: cupti
headers:
  marker: cupti_checkpoint.h
