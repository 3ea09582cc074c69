# What nvfind knows of the software that uses NVIDIA's files. No lookup reads this file.
frameworks:
  torch:
    packages: torch
    cuda_files: torch/lib/*c10_cuda*
    cuda_build: install the CUDA build of PyTorch, as pytorch.org/get-started says
    refuses_other_nvcc: true
    loads_wheels:
      when: missing
      libraries: [cublas, cudnn, nvrtc, cudart, cupti, cufft, curand, nvJitLink, cusparse, cusparseLt, cusolver, nccl,
                  nvshmem_host, cufile]
  jax:
    packages: [jaxlib, jax-cuda*]
    cuda_files: [jax_plugins/xla_cuda*, jaxlib/cuda/*.so]
    cuda_build: install JAX with its CUDA plugin, such as 'jax[cuda12]'
    loads_wheels:
      when: always
      libraries: [cudart, nvrtc, cublas, nccl, cupti, cusparse, cusolver, cufft, nvshmem_host, cudnn]
    compiles_with:
      - request: ptxas
        in_site: [nvidia/cuda_nvcc/bin, nvidia/cu<13+>/bin]
        in_conda: bin
        in_roots: [$CUDA_ROOT/bin, /usr/local/cuda/bin, /opt/cuda/bin]
        on_path: true
      - request: device
        in_site: [nvidia/cuda_nvcc/nvvm/libdevice, nvidia/cu<13+>/nvvm/libdevice, jax_plugins/*/cuda/nvvm/libdevice]
        in_conda: nvvm/libdevice
        in_roots: [$CUDA_ROOT/nvvm/libdevice, /usr/local/cuda/nvvm/libdevice, /opt/cuda/nvvm/libdevice]
        variable: CUDA_ROOT
        value: <root>
  tensorflow:
    packages: tensorflow
    compiles_with:
      - request: device
        in_site: [nvidia/cuda_nvcc/nvvm/libdevice, tensorflow/cuda/nvvm/libdevice, tensorflow/python/platform/cuda/nvvm/libdevice]
        in_conda: nvvm/libdevice
        in_roots: /usr/local/cuda/nvvm/libdevice
        variable: XLA_FLAGS
        value: --xla_gpu_cuda_data_dir=<root>
  onnxruntime:
    packages: [onnxruntime, onnxruntime-gpu]
    cuda_files: onnxruntime/capi/*providers_cuda*
    cuda_build: uninstall onnxruntime, and install onnxruntime-gpu
    optional: [nvinfer, nvinfer_plugin, nvonnxparser]
  cupy:
    packages: [cupy, cupy-cuda*]
    optional: [cutensor, cutensorMg, cusparseLt, cudnn, nccl]
    compiles_with:
      - request: "headers:cudart"
        in_site: [nvidia/cuda_runtime/include, nvidia/cu<13+>/include]
        in_conda: [targets/<target>/include, include, Library/include]
        in_roots: [$CUDA_PATH/include, $CUDA_HOME/include, /usr/local/cuda/include, /usr/include]
        beside_nvcc: include
  numba:
    packages: numba-cuda
    compiles_with:
      - request: device
        in_site: [nvidia/cuda_nvcc/nvvm/libdevice, nvidia/cu<13+>/nvvm/libdevice]
        in_conda: [nvvm/libdevice, lib, Library/nvvm/libdevice]
        in_roots: [$CUDA_HOME/nvvm/libdevice, $CUDA_PATH/nvvm/libdevice, /usr/local/cuda/nvvm/libdevice,
                   /usr/lib/nvidia-cuda-toolkit/libdevice]
  triton:
    packages: [triton, pytorch-triton]
    compiles_with:
      - request: ptxas
        in_site: [triton/backends/nvidia/bin, triton/third_party/cuda/bin]
        in_conda: bin
        variable: TRITON_PTXAS_PATH
        value: <path>
      - request: "headers:cuda"
        in_site: [triton/backends/nvidia/include, triton/third_party/cuda/include, triton/third_party/nvidia/include]
        in_conda: targets/<target>/include
        in_roots: [/usr/include, /usr/local/include]
        variable: TRITON_CUDART_PATH
        value: <path>
      - request: cuda
        versions: "<3.6"
        linked: true
frozen: {markers: base_library.zip, folders: _internal}  # PyInstaller
static_copies:
  cudart:
    texts: [CUDA driver version is insufficient for CUDA runtime version, cudaErrorInsufficientDriver, cuDevicePrimaryCtxRetain]
    majors: {13: cuMemDiscardBatchAsync, 12: cuKernelGetFunction}
