description: The FFTW interface for NVIDIA's Arm processors
wheel: nvpl
cuda: any
packages: {pypi: nvpl-fft}
library:
  linux: libnvpl_fftw.so.0
headers:
  marker: nvpl_fftw.h
