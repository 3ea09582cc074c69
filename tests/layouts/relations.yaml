- name: a compiler beside the headers of another minor, in one site directory
  linux_host: its programs need Linux's permissions
  files:
    /sp/nvidia/cu13/bin/{nvcc,ptxas}: program
    /sp/nvidia/cu13/include/{cuda_runtime.h,crt/host_config.h}: file
    /sp/nvidia_cuda_runtime-13.0.96.dist-info: dir
    /sp/nvidia_cuda_{nvcc,crt}-13.2.51.dist-info: dir
    /cuda-13.0/bin/nvcc: program
  env: {PYTHONPATH: /sp}
  runs:
    - {run: find nvcc ptxas crt, version: [13.2.51, 13.2.51, 13.2.51]}
    - run: find nvcc headers:cudart
      version: [13.2.51, 13.0.96]
      warnings: relation-broken
      causes: must-match version=13.2.51 other_version=13.0.96
      fix: "pip install 'nvidia-cuda-nvcc==13.0.*' 'nvidia-cuda-crt==13.0.*' 'nvidia-nvvm==13.0.*'"
    - {run: doctor, problems: warning relation-broken}
    - run: find nvcc headers:cudart
      env: {CUDA_HOME: /cuda-13.0}
      paths: [/cuda-13.0/bin/nvcc, /sp/nvidia/cu13/include]
      warnings: preference-applied

- name: a compiler of CUDA 12 takes the headers of another minor
  linux_host: its programs need Linux's permissions
  files:
    /env/bin/nvcc: program
    /env/include/cuda_runtime.h: file
    /env/conda-meta/{cuda-nvcc-12.9.86,cuda-cudart-dev-12.4.127}-0.json: file
  env: {CONDA_PREFIX: /env}
  runs:
    - {run: find nvcc headers:cudart, version: [12.9.86, 12.4.127]}

- name: the compiler's parts follow the compiler
  linux_host: its programs need Linux's permissions
  files:
    /env/bin/nvcc: program
    /env/nvvm/lib64/libnvvm.so.4.0.0: {link: libnvvm.so.4}
    /env/conda-meta/{cuda-nvcc-12.4.131,cuda-nvvm-impl-12.9.86}-0.json: file
  env: {CONDA_PREFIX: /env}
  runs:
    - {run: find nvcc nvvm, warnings: relation-broken, fix: "conda install -c conda-forge 'cuda-nvvm-impl==12.4.*'"}

- name: nvJitLink is no older than NVRTC
  files:
    /sp/nvidia/cuda_nvrtc/lib/{libnvrtc.so.12,libnvrtc-builtins.so.12.6}: lib
    /sp/nvidia/nvjitlink/lib/libnvJitLink.so.12: lib
    /sp/{nvidia_cuda_nvrtc_cu12-12.6.85,nvidia_nvjitlink_cu12-12.4.127}.dist-info: dir
    /new/lib/libnvJitLink.so.12.10.1: {link: libnvJitLink.so.12}
  env: {PYTHONPATH: /sp}
  runs:
    - {run: find nvrtc nvJitLink, warnings: relation-broken, fix: "pip install 'nvidia-nvjitlink-cu12>=12.6'"}
    - {run: find nvrtc nvJitLink, env: {LD_LIBRARY_PATH: /new/lib}, version: [12.6.85, 12.10.1], warnings: preference-applied}
    - {run: find nvJitLink, env: {LD_LIBRARY_PATH: /new/lib}, version: 12.4.127}

- name: a library and its own headers are one release
  files:
    /env/lib/libnccl.so.2.21.5: {link: libnccl.so.2}
    /env/include/nccl.h: {text: "#define NCCL_MAJOR 2\n#define NCCL_MINOR 27\n#define NCCL_PATCH 3\n"}
    /env/conda-meta/nccl-2.21.5.1-0.json: file
    /other/include/nccl.h: {text: "#define NCCL_MAJOR 2\n#define NCCL_MINOR 21\n#define NCCL_PATCH 5\n"}
  env: {CONDA_PREFIX: /env}
  runs:
    - {run: find nccl headers:nccl, warnings: relation-broken, fix: "--force-reinstall 'nccl==2.21.5.*'"}
    - {run: doctor, problems: warning relation-broken}
    - {run: find nccl headers:nccl, env: {NCCL_HOME: /other}, version: [2.21.5, 2.21.5], warnings: preference-applied}
