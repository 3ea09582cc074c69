description: Demangles the names in CUDA C++ code
aliases: cuxxfilt
layout: toolkit
wheel: nvidia/cuda_cuxxfilt
numbered_as_cuda: true
packages:
  pypi: nvidia-cuda-cuxxfilt-cu<major>
  conda: cuda-cuxxfilt
program:
  linux: cu++filt
  windows: cu++filt.exe
