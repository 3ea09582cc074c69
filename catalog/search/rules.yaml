placeholders:
  target: {linux-x86_64: x86_64-linux, linux-aarch64: [sbsa-linux, aarch64-linux]}
  arch: {}
linked_roots:  # The HPC SDK splits the toolkit.
  cuda/<version>: [../../math_libs/<version>, ../../comm_libs/<version>/*]
  cuda: [../math_libs, ../comm_libs/nccl, ../comm_libs/nvshmem]
shared_roots: [/, /usr, /usr/local]
stub_dirs: [stubs, stubs/lib64, stubs/lib]
stub_texts: [You are running using the stub version of, in GDK package is a stub library]
runtime:
  linux: [libc.so.6, libm.so.6, libdl.so.2, librt.so.1, libpthread.so.0, libutil.so.1, ld-linux-*, libgcc_s.so.1, libstdc++.so.6]
common_headers: [cudart, nvcc, cccl]  # nvcc's directory has crt/
toolkit_variables: [CUDA_HOME, CUDA_PATH]
modules:
  variable: LOADEDMODULES
  names: [cuda/<major>*, cudatoolkit/<major>*, "*/cuda/<major>*", cuda<major>.*/toolkit/*]
driver:
  entry: cuda
  module: /proc/driver/nvidia/version
  compat_dirs: [compat, compat/*, cuda-compat]
  capabilities: NVIDIA_DRIVER_CAPABILITIES
  stub: {function: cuInit, returns: 34}
  minimum: {11: 450, 12: 525, 13: 580}
versions:
  conda_metadata: {linux: conda-meta}
  conda_packages: [cuda-version, cudatoolkit]
  wheel_metadata: dist-info
  dpkg_metadata: /var/lib/dpkg/info
  manifest: {file: version.json, key: cuda}
  text: version.txt
  header: {files: [include/cuda.h, targets/<target>/include/cuda.h], macro: CUDA_VERSION}
  directories:
    - cuda-<version>*
    - cuda/<version>
    - CUDA/<version>
    - CUDA/v<version>
    - math_libs/<version>
    - comm_libs/<version>/*
    - nvidia/cu<major>
    - nvidia/*/cu<major>
