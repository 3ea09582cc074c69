description: Profiling and tracing interface
layout: cupti
wheel: nvidia/cuda_cupti
numbered_as_cuda: true
numbered_apart: true
packages: {pypi: nvidia-cuda-cupti-cu<major>, conda: cuda-cupti}
releases:
  - cuda: 13
    linux: libcupti.so.13
    windows: [cupti64_13.dll, cupti64_2026.3.1.dll, cupti64_2026.3.0.dll, cupti64_2026.2.1.dll, cupti64_2026.2.0.dll,
              cupti64_2026.1.2.dll, cupti64_2026.1.1.dll, cupti64_2026.1.0.dll, cupti64_2025.4.1.dll, cupti64_2025.3.1.dll]
  - cuda: 12
    linux: libcupti.so.12
    windows: [cupti64_2025.2.1.dll, cupti64_2025.1.1.dll, cupti64_2024.3.2.dll, cupti64_2024.2.1.dll, cupti64_2024.1.1.dll,
              cupti64_2023.3.1.dll, cupti64_2023.2.2.dll, cupti64_2023.1.1.dll, cupti64_2022.4.1.dll]
  - cuda: 11
    linux: [libcupti.so.11.8, libcupti.so.11.7, libcupti.so.11.6, libcupti.so.11.5, libcupti.so.11.4, libcupti.so.11.3,
            libcupti.so.11.2, libcupti.so.11.1, libcupti.so.11.0]
library:
  symbols: cupti
  windows: cupti64_*.dll  # The name changes with each release
  companions: {linux: {file: libnvperf_host.so, optional: true, late: true}}  # For its profiler API
static:
  linux: libcupti_static.a
  packages: {pypi: [], conda: cuda-cupti-static}
headers:
  marker: cupti.h
  packages: {conda: cuda-cupti-dev}
  files: [cupti*, cuda_stdint.h, generated_*_meta.h, Openacc, Openmp]
