description: CUPTI PC sampling utilities
layout: cupti
wheel: nvidia/cuda_cupti
numbered_as_cuda: true
packages:
  pypi: nvidia-cuda-cupti-cu<major>
  conda: cuda-cupti-dev
library:
  linux: libpcsamplingutil.so
headers:
  marker: cupti_pcsampling_util.h
