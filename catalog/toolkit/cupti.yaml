description: Profiling and tracing interface
layout: toolkit
wheel: nvidia/cuda_cupti
numbered_as_cuda: true
packages:
  pypi: [{name: nvidia-cuda-cupti, cuda: 13}, nvidia-cuda-cupti-cu<major>]
  conda: cuda-cupti
library:
  linux: [{file: libcupti.so.13, cuda: 13}, {file: libcupti.so.12, cuda: 12}]
  windows: [cupti64_13.dll, cupti64_2026.3.1.dll, cupti64_2026.3.0.dll, cupti64_2026.2.1.dll,
    cupti64_2026.2.0.dll, cupti64_2026.1.2.dll, cupti64_2026.1.1.dll, cupti64_2026.1.0.dll,
    cupti64_2025.4.1.dll, cupti64_2025.3.1.dll, cupti64_2025.2.1.dll, cupti64_2025.1.1.dll,
    cupti64_2024.3.2.dll, cupti64_2024.2.1.dll, cupti64_2024.1.1.dll, cupti64_2023.3.1.dll,
    cupti64_2023.2.2.dll, cupti64_2023.1.1.dll, cupti64_2022.4.1.dll]
  dirs:
    root:
      linux: [extras/CUPTI/lib64, lib]
      windows: extras/CUPTI/lib/<arch>
      windows-x86_64: [extras/CUPTI/lib64, bin]
