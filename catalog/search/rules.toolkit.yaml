# The tree that `nvfind toolkit` makes. A lookup reads this file only after a miss.
tree:
  core: ["headers:cudart", nvcc, cudart]
  compiler: nvcc
  expected: [cublas, cufft, curand, cusolver, cusparse, nvrtc]
  # They look for their own files beside their path, or replace another entry's headers.
  except: [compute-sanitizer, cuda-gdb, cuda-gdbserver, ncu, nsight-compute, nsight-sys, nsys, nvprof, cufftMp, sanitizer-public]
  dirs:
    library: {linux: lib, windows: bin}
    program: bin
    static: {linux: lib, windows: lib/<arch>}
    bitcode: lib
    headers: include
  stubs: {linux: lib/stubs}
  library_link: {linux: lib64}
  not_headers: [__init__.py, __pycache__]
  unlinked: ptxas  # clang
  root_variables: [CUDA_HOME, CUDA_PATH, CUDAToolkit_ROOT]
  compiler_variables: CUDACXX
  conda:
    name: cudatoolkit
    cuda: 11
    has: [cublas, cublasLt, cudadevrt, cudart, cufft, cufftw, cupti, curand, cusolver, cusolverMg, cusparse, device, "npp?*",
          nvblas, nvjpeg, nvrtc, nvtx, nvvm]
archives: "*-archive"  # libcudss-linux-x86_64-0.7.1.4_cuda12-archive
