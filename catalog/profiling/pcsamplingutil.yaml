description: CUPTI PC sampling utilities
layout: cupti
wheel: nvidia/cuda_cupti
numbered_as_cuda: true
packages:
  pypi: [{name: nvidia-cuda-cupti, cuda: 13}, nvidia-cuda-cupti-cu<major>]
  conda: cuda-cupti-dev
library:
  linux: libpcsamplingutil.so
headers:
  marker: cupti_pcsampling_util.h
