description: CUPTI metrics, the target side
layout: cupti
wheel: nvidia/cuda_cupti
numbered_as_cuda: true
packages:
  pypi: nvidia-cuda-cupti-cu<major>
  conda: cuda-cupti-dev
library:
  linux: libnvperf_target.so
headers:
  marker: nvperf_target.h
