- name: an older nvJitLink comes first
  target: linux-x86_64
  linux_host: it has Linux programs
  files:
    /home/me/app: {program: true, needs: libcusparse.so.12}
    /opt/cuda-12.4/lib64/libcusparse.so.12: {imports: {libnvJitLink.so.12: [__nvJitLinkComplete_12_4@libnvJitLink.so.12]}}
    /opt/cuda-12.4/lib64/libnvJitLink.so.12: {exports: [__nvJitLinkComplete_12_4@libnvJitLink.so.12]}
    /opt/cuda-12.1/lib64/libnvJitLink.so.12: {exports: [__nvJitLinkComplete_12_1@libnvJitLink.so.12]}
  env: {LD_LIBRARY_PATH: "/opt/cuda-12.1/lib64:/opt/cuda-12.4/lib64"}
  runs:
    - {run: check /home/me/app, exit: 1, manual: docs/troubleshooting.md}
    - {run: check /home/me/app, exit: 1, manual: docs/programs.md}

- name: cuDNN is in a wheel, and a toolkit is installed
  target: linux-x86_64
  linux_host: it has Linux paths
  files:
    /venv/pyvenv.cfg: {text: "version = 3.12.1\n"}
    /venv/lib/python3.12/site-packages/nvidia/cudnn/lib/libcudnn{_graph,_ops,_cnn,_adv,_heuristic,_engines_precompiled,_engines_runtime_compiled}.so.9: lib
    /venv/lib/python3.12/site-packages/nvidia/cudnn/lib/libcudnn.so.9: lib
    /venv/lib/python3.12/site-packages/nvidia_cudnn_cu12-9.1.0.70.dist-info: dir
    /usr/local/cuda-12.4/lib64/{libcublasLt.so.12,libcudart.so.12}: lib
    /usr/local/cuda-12.4/lib64/libcublas.so.12: {needs: libcublasLt.so.12}
    /usr/local/cuda-12.4/include/cuda_runtime.h: file
  env: {VIRTUAL_ENV: /venv}
  runs:
    - {run: find libcudnn.so.9, manual: docs/troubleshooting.md}
    - {run: find cublas headers:cudart, manual: README.md}
    - {run: find cublas headers:cudart, manual: docs/cli.md}
    - {run: plan cublas, manual: docs/cli.md}
    - {run: "find cudnn>=9.3", error: not-found, manual: docs/cli.md}

- name: pip has left nvcc and the runtime apart
  target: linux-x86_64
  linux_host: it has Linux paths
  files:
    /site/nvidia/cu13/bin/nvcc: program
    /site/nvidia/cu13/include/cuda_runtime.h: file
    /site/{nvidia_cuda_nvcc-13.2.51,nvidia_cuda_runtime-13.0.96}.dist-info: dir
  env: {PYTHONPATH: /site}
  runs:
    - {run: find nvcc headers:cudart, warnings: relation-broken, manual: docs/troubleshooting.md}

- name: the driver has been upgraded, and the machine not restarted
  target: linux-x86_64
  linux_host: it has Linux paths
  files:
    /proc/driver/nvidia/version: {text: "NVRM version: NVIDIA UNIX x86_64 Kernel Module  550.54.15\n"}
    /usr/lib64/libnvidia-ml.so.570.86.10: {link: libnvidia-ml.so.1}
  runs:
    - {run: find nvml, warnings: driver-mismatch, manual: docs/troubleshooting.md}

- name: no set fits
  target: linux-x86_64
  linux_host: it has Linux paths
  files:
    /opt/cuda-12.4/lib64/libcusparse.so.12: {imports: {libnvJitLink.so.12: [__nvJitLinkComplete_12_4@libnvJitLink.so.12]}}
    /home/me/env/lib/libnvJitLink.so.12.1.105: {link: libnvJitLink.so.12, exports: [__nvJitLinkComplete_12_1@libnvJitLink.so.12]}
    /home/me/env/conda-meta: dir
  env: {CONDA_PREFIX: /home/me/env, CUDA_HOME: /opt/cuda-12.4}
  runs:
    - {run: find cusparse, error: conflict, manual: docs/fit.md}
    - {run: explain nvJitLink, manual: docs/search-order.md}
