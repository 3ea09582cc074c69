- name: PyTorch's own DLLs are found, after every installation
  target: windows-x86_64
  files:
    /sp/torch/lib/{cublas,cublasLt}64_12.dll: lib
    /sp/torch/lib/curand64_10.dll: lib
    /sp/torch-2.5.1+cu124.dist-info/RECORD: file
    /cuda/bin/{cublas,cublasLt}64_12.dll: lib
  env: {PYTHONPATH: /sp}
  runs:
    - {run: find cublas, paths: /sp/torch/lib/cublas64_12.dll, via: vendored}
    - {run: find cublas, env: {CUDA_PATH: /cuda}, paths: /cuda/bin/cublas64_12.dll}
    - {run: find curand, cuda: "12"}

- name: Triton's programs, whose headers do not tell their release
  linux_host: a program needs its run bit
  files:
    /sp/triton/backends/nvidia/bin/{ptxas,cuobjdump}: program
    /sp/triton/backends/nvidia/include/cuda.h: {text: "#define CUDA_VERSION 13010\n"}
    /sp/triton/backends/nvidia/lib/libdevice.10.bc: file
    /sp/triton/backends/nvidia/lib/cupti/libcupti.so.12: lib
    /usr/local/cuda/bin/cuobjdump: program
  runs:
    - {run: find ptxas --site-packages /sp, via: vendored, cuda: unknown}
    - {run: find cupti --site-packages /sp, via: vendored, cuda: "12"}
    - {run: find libdevice --site-packages /sp, paths: /sp/triton/backends/nvidia/lib/libdevice.10.bc}
    - {run: find cuobjdump --site-packages /sp, via: usr-local}

- name: the cuSPARSELt wheel of PyTorch 2.6
  files:
    /sp/cusparselt/lib/libcusparseLt.so.0: lib
    /sp/nvidia_cusparselt_cu12-0.6.2.dist-info/RECORD: file
  runs:
    - {run: find cusparseLt --site-packages /sp, via: site-packages, version: 0.6.2, cuda: "12"}
