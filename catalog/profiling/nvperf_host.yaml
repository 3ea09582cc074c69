description: CUPTI metrics, the host side
layout: cupti
wheel: nvidia/cuda_cupti
numbered_as_cuda: true
packages:
  pypi: nvidia-cuda-cupti-cu<major>
  conda: cuda-cupti-dev
library:
  linux: libnvperf_host.so
headers:
  marker: nvperf_host.h
  files: nvperf_*
