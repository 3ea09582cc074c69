description: NVML, GPU management and monitoring
layout: toolkit
aliases: nvidia-ml
wheel: nvidia/nvml_dev
numbered_as_cuda: true
library:
  symbols: nvml
  driver: true
  capability: utility
  linux: [libnvidia-ml.so.1, libnvidia-ml.so.<major>.<version>]
  windows: nvml.dll
  dirs:
    system: {windows: NVIDIA Corporation/NVSMI}  # Older drivers keep it there
  lazy:
    absent: {name: NVML_ERROR_LIBRARY_NOT_FOUND, value: 12}
    too_old: {name: NVML_ERROR_FUNCTION_NOT_FOUND, value: 13}
    reasons: nvmlErrorString
headers:
  marker: nvml.h
  packages:
    pypi: nvidia-nvml-dev-cu<major>
    conda: cuda-nvml-dev
