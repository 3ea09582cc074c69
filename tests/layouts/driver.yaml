- name: a stub is passed, by its given or its real path
  files:
    /cuda/lib64/stubs/libcuda.so: {soname: libcuda.so.1}
    /cuda/lib64/stubs/libcuda.so.1: -> libcuda.so
    /linked/libcuda.so.1: -> /cuda/lib64/stubs/libcuda.so
    /easybuild/stubs/lib64/libcuda.so.1: lib
    /real/libcuda.so.1: lib
  runs:
    - run: find cuda
      env: {LD_LIBRARY_PATH: "/cuda/lib64/stubs:/linked:/easybuild/stubs/lib64:/real"}
      paths: /real/libcuda.so.1
    - {run: find cuda, env: {LD_LIBRARY_PATH: /cuda/lib64/stubs}, error: not-found, causes: is-stub, fix: --allow-stubs}
    - {run: find cuda --allow-stubs, env: {CUDA_HOME: /cuda}, paths: /cuda/lib64/stubs/libcuda.so, warnings: stub}
    - {run: find cuda --allow-stubs, env: {CUDA_HOME: /cuda, LD_LIBRARY_PATH: /real}, paths: /real/libcuda.so.1}
    - run: doctor
      env: {LD_LIBRARY_PATH: "/cuda/lib64/stubs:/real"}
      exit: 1
      problems: error stub
      fix: export LD_LIBRARY_PATH=/real
    - {run: doctor, env: {LD_LIBRARY_PATH: /cuda/lib64/stubs}, problems: warning stub}

- name: an empty placeholder is passed
  files:
    /first/libcuda.so.1: empty
    /later/libcuda.so.1: lib
  runs:
    - {run: find cuda, env: {LD_LIBRARY_PATH: "/first:/later"}, paths: /later/libcuda.so.1}
    - {run: find cuda, env: {LD_LIBRARY_PATH: /first}, error: not-found, causes: empty-driver path=/first/libcuda.so.1}

- name: a library for another architecture is passed, with the reason
  target: linux-x86_64
  files:
    /32/libcuda.so.1: {machine: x86-32}
    /arm/libcuda.so.1: {machine: aarch64}
    /usr/lib64/libcuda.so.1: lib
  env: {LD_LIBRARY_PATH: "/32:/arm"}
  runs:
    - {run: explain cuda, paths: /usr/lib64/libcuda.so.1, causes: [other-architecture machine=32-bit x86, other-architecture machine=aarch64 target=x86_64]}
    - {run: doctor, problems: []}

- name: a compat library older than the kernel module is passed, and a newer one counts
  target: linux-x86_64
  files:
    /proc/driver/nvidia/version:
      text: "NVRM version: NVIDIA UNIX x86_64 Kernel Module  550.54.15  Tue Mar  5 22:23:56 UTC 2024\nGCC version:  gcc version 12.2.0\n"
    /old/compat/libcuda.so.535.104.05: {link: libcuda.so.1}
    /new/compat/libcuda.so.580.82.07: {link: libcuda.so.1}
    /usr/lib/x86_64-linux-gnu/libcuda.so.550.54.15: {link: libcuda.so.1}
    /usr/lib/x86_64-linux-gnu/libnvidia-ptxjitcompiler.so.1: lib
    /usr/local/cuda/lib64/libcudart.so.13: lib
  runs:
    - {run: find cuda, env: {LD_LIBRARY_PATH: /old/compat}, paths: /usr/lib/x86_64-linux-gnu/libcuda.so.1, version: 550.54.15}
    - {run: find cuda cudart, env: {LD_LIBRARY_PATH: /new/compat}, version: [580.82.07, unknown], cuda: [unknown, "13"]}
    - {run: find cudart, warnings: driver-too-old}
    - run: doctor
      env: {LD_LIBRARY_PATH: /old/compat}
      exit: 1
      problems: [error old-driver, warning driver-too-old]
      says: "version 550.54.15, runs CUDA 12, 11"

- name: a major that the driver can run is preferred
  target: linux-x86_64
  files:
    /usr/lib/x86_64-linux-gnu/libcuda.so.550.54.15: {link: libcuda.so.1}
    /sp/nvidia/cu13/lib/libcudart.so.13: lib
    /cuda/lib64/libcudart.so.12.4.127: {link: libcudart.so.12}
  env: {PYTHONPATH: /sp}
  runs:
    - {run: find cudart, env: {CUDA_HOME: /cuda}, cuda: "12.4", warnings: preference-applied, causes: driver-cannot-run driver=550.54.15}
    - {run: find cudart, cuda: "13", warnings: driver-too-old, fix: driver to 580}
    - {run: find cudart --cuda 13, env: {CUDA_HOME: /cuda}, cuda: "13", warnings: [driver-too-old, toolkit-passed-over]}
    - {run: find cudart --prefix /sp/nvidia/cu13, env: {CUDA_HOME: /cuda}, cuda: "13", warnings: [driver-too-old, toolkit-passed-over]}

- name: WSL's driver comes before the distribution's, and 1.1 is no driver version
  target: linux-x86_64
  files:
    /usr/lib/wsl/lib/libcuda.so.1.1: {link: libcuda.so.1}
    /usr/lib/x86_64-linux-gnu/libcuda.so.470.1: {link: libcuda.so.1}
    /usr/local/cuda/lib64/libcudart.so.13: lib
  cache: [/usr/lib/x86_64-linux-gnu/libcuda.so.1]
  runs:
    - {run: find cuda, paths: /usr/lib/wsl/lib/libcuda.so.1, version: unknown}
    - {run: find cudart, cuda: "13"}

- name: Jetson has no link to its driver
  target: linux-x86_64
  files:
    /usr/lib/aarch64-linux-gnu/tegra/libcuda.so.1.1: {soname: libcuda.so.1, machine: aarch64}
  runs:
    - {run: find cuda --target linux-aarch64, paths: /usr/lib/aarch64-linux-gnu/tegra/libcuda.so.1.1, version: unknown}

- name: Jetson Thor has its driver under /opt, and so has Orin with L4T 39
  target: linux-aarch64
  files:
    /opt/nvidia/l4t-gpu-libs/openrm/libcuda.so.1.1: {soname: libcuda.so.1}
    /opt/nvidia/l4t-gpu-libs/nvgpu/libnvidia-ml.so.1: lib
  runs:
    - {run: find cuda nvml, paths: [/opt/nvidia/l4t-gpu-libs/openrm/libcuda.so.1.1, /opt/nvidia/l4t-gpu-libs/nvgpu/libnvidia-ml.so.1]}

- name: a file under Jetson's name must have the driver's SONAME
  target: linux-x86_64
  files:
    /usr/lib/x86_64-linux-gnu/tegra/libcuda.so.1.1: {soname: libother.so.1}
  runs:
    - {run: find cuda, error: not-found, causes: wrong-soname soname=libother.so.1}

- name: Nix has no loader cache
  files:
    /run/opengl-driver/lib/libcuda.so.1: lib
  runs:
    - {run: find cuda, paths: /run/opengl-driver/lib/libcuda.so.1}

- name: a container has the driver under its version alone
  files:
    /usr/lib64/libcuda.so.550.54.15: {soname: libcuda.so.1}
    /usr/local/nvidia/lib64/libnvidia-ml.so.1: lib
  runs:
    - {run: find cuda nvml, paths: [/usr/lib64/libcuda.so.550.54.15, /usr/local/nvidia/lib64/libnvidia-ml.so.1]}

- name: the driver is never taken from a prefix, a wheel or a toolkit
  files:
    /any/{lib,lib64}/libcuda.so.1: lib
  runs:
    - {run: find cuda --prefix /any, env: {CONDA_PREFIX: /any, CUDA_HOME: /any}, error: not-found}
    - {run: find cuda, env: {NVFIND_PIN_CUDA: /any}, paths: /any/lib64/libcuda.so.1}

- name: an absent driver is a warning, except when loading
  live: true
  files:
    /cuda/lib64/libnccl.so.2: {needs: libcuda.so.1}
    /driver/libcuda.so.1: lib
  env: {CUDA_HOME: $T/cuda}
  runs:
    - {run: plan nccl, plan: /cuda/lib64/libnccl.so.2, warnings: no-driver}
    - {run: load nccl, error: not-found, causes: [need-not-found request=cuda, looked-for names=libcuda.so.1*], loads: []}
    - {run: load nccl, env: {LD_LIBRARY_PATH: $T/driver}, loads: [/driver/libcuda.so.1, /cuda/lib64/libnccl.so.2]}
    - {run: doctor, problems: []}

- name: a running kernel module without its library
  target: linux-x86_64
  files:
    /proc/driver/nvidia/version: {text: "NVRM version: NVIDIA UNIX Open Kernel Module for x86_64  565.77  Release Build\n"}
  runs:
    - {run: doctor, exit: 1, problems: error no-driver, causes: module-alone module=565.77}

- name: a library newer than the kernel module gives way to one that matches
  target: linux-x86_64
  files:
    /proc/driver/nvidia/version: {text: "NVRM version: NVIDIA UNIX x86_64 Kernel Module  550.54.15  Tue Mar  5\n"}
    /{newer,cuda/compat}/libcuda.so.580.65.06: {link: libcuda.so.1}
    /cuda/compat/libnvidia-ptxjitcompiler.so.1: lib
    /newer/libnvidia-ml.so.580.65.06: {link: libnvidia-ml.so.1}
    /usr/lib64/libcuda.so.550.54.15: {link: libcuda.so.1}
  env: {LD_LIBRARY_PATH: /newer}
  runs:
    - {run: find cuda, version: 550.54.15, warnings: preference-applied}
    - {run: find nvml, version: 580.65.06, warnings: driver-mismatch}
    - {run: doctor, env: {LD_LIBRARY_PATH: /cuda/compat}, problems: [], says: "runs CUDA 13, 12, 11"}
