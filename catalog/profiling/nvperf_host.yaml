description: CUPTI metrics, the host side
layout: cupti
wheel: nvidia/cuda_cupti
numbered_as_cuda: true
packages:
  pypi: [{name: nvidia-cuda-cupti, cuda: 13}, nvidia-cuda-cupti-cu<major>]
  conda: cuda-cupti-dev
library:
  linux: libnvperf_host.so
headers:
  marker: nvperf_host.h
  files: nvperf_*
