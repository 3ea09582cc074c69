description: CUDA driver API
layout: toolkit
aliases: cuda-driver
wheel: nvidia/cuda_runtime
numbered_as_cuda: true
library:
  symbols: cu
  driver: true
  capability: compute
  linux: [libcuda.so.1, libcuda.so.1.1, libcuda.so.<major>.<version>]  # Jetson and containers may lack the link
  windows: nvcuda.dll
  companions:
    linux:
      - {file: libnvidia-ptxjitcompiler.so.1, late: true}
      - {file: libnvidia-nvvm*.so.4, late: true, optional: true}
      - {file: libnvidia-gpucomp.so.<version>, late: true, optional: true}
      - {file: libnvidia-tileiras.so.<version>, late: true, optional: true}
  lazy:
    absent: {name: CUDA_ERROR_SHARED_OBJECT_INIT_FAILED, value: 303}
    too_old: {name: CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND, value: 302}
    reasons_by_pointer: [cuGetErrorString, cuGetErrorName]
headers:
  marker: cuda.h
  packages:
    pypi: nvidia-cuda-runtime-cu<major>
    conda: cuda-cudart-dev
  files: [cuda.h, cudaEGL*, cudaGL*, cudaD3D*, cudaProfilerTypedefs.h, cudaTypedefs.h, cudaVDPAU*]
