description: Profiling and tracing interface
layout: cupti
wheel: nvidia/cuda_cupti
numbered_as_cuda: true
numbered_apart: true
packages:
  pypi: [{name: nvidia-cuda-cupti, cuda: 13}, nvidia-cuda-cupti-cu<major>]
  conda: cuda-cupti
library:
  linux:
    - {file: libcupti.so.13, cuda: 13}
    - {file: libcupti.so.12, cuda: 12}
    - {file: libcupti.so.11.8, cuda: 11}
    - {file: libcupti.so.11.7, cuda: 11}
    - {file: libcupti.so.11.6, cuda: 11}
    - {file: libcupti.so.11.5, cuda: 11}
    - {file: libcupti.so.11.4, cuda: 11}
    - {file: libcupti.so.11.3, cuda: 11}
    - {file: libcupti.so.11.2, cuda: 11}
    - {file: libcupti.so.11.1, cuda: 11}
    - {file: libcupti.so.11.0, cuda: 11}
  windows:
    - {file: cupti64_13.dll, cuda: 13}
    - {file: cupti64_2026.3.1.dll, cuda: 13}
    - {file: cupti64_2026.3.0.dll, cuda: 13}
    - {file: cupti64_2026.2.1.dll, cuda: 13}
    - {file: cupti64_2026.2.0.dll, cuda: 13}
    - {file: cupti64_2026.1.2.dll, cuda: 13}
    - {file: cupti64_2026.1.1.dll, cuda: 13}
    - {file: cupti64_2026.1.0.dll, cuda: 13}
    - {file: cupti64_2025.4.1.dll, cuda: 13}
    - {file: cupti64_2025.3.1.dll, cuda: 13}
    - {file: cupti64_2025.2.1.dll, cuda: 12}
    - {file: cupti64_2025.1.1.dll, cuda: 12}
    - {file: cupti64_2024.3.2.dll, cuda: 12}
    - {file: cupti64_2024.2.1.dll, cuda: 12}
    - {file: cupti64_2024.1.1.dll, cuda: 12}
    - {file: cupti64_2023.3.1.dll, cuda: 12}
    - {file: cupti64_2023.2.2.dll, cuda: 12}
    - {file: cupti64_2023.1.1.dll, cuda: 12}
    - {file: cupti64_2022.4.1.dll, cuda: 12}
    - cupti64_*.dll  # The name changes with each release
  companions: {linux: {file: libnvperf_host.so, optional: true, late: true}}  # For its profiler API
static:
  linux: libcupti_static.a
  packages: {pypi: [], conda: cuda-cupti-static}
headers:
  marker: cupti.h
  packages: {conda: cuda-cupti-dev}
  files: [cupti*, cuda_stdint.h, generated_*_meta.h, Openacc, Openmp]
