description: Starting and stopping the profiler
layout: toolkit
wheel: nvidia/cuda_profiler_api
numbered_as_cuda: true
packages:
  pypi: nvidia-cuda-profiler-api-cu<major>
  conda: cuda-profiler-api
headers:
  marker: cuda_profiler_api.h
  files: [cuda_profiler_api.h, cudaProfiler.h]
