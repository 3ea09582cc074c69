- name: the driver's compilers are in a whole plan, and cost a lookup nothing
  files:
    /compat/libcuda.so.580.82.07: {link: libcuda.so.1}
    /compat/libnvidia-ptxjitcompiler.so.580.82.07: {link: libnvidia-ptxjitcompiler.so.1}
    /compat/libnvidia-nvvm.so.580.82.07: {link: libnvidia-nvvm.so.4}
    /compat/libnvidia-gpucomp.so.{580.82.07,575.1}: lib
  env: {NVFIND_PIN_CUDA: /compat}
  runs:
    - {run: find cuda, plan: /compat/libcuda.so.1}
    - run: plan cuda
      plan: [/compat/libnvidia-ptxjitcompiler.so.1, /compat/libnvidia-nvvm.so.4, /compat/libnvidia-gpucomp.so.580.82.07, /compat/libcuda.so.1]
    - {run: find libnvidia-nvvm.so.4, paths: /compat/libnvidia-nvvm.so.4}
    - {run: doctor, problems: []}

- name: load preloads the driver's compiler only if the driver would miss it
  live: true
  files:
    /compat/libcuda.so.1: lib
    /compat/libnvidia-ptxjitcompiler.so.1: lib
  runs:
    - {run: load cuda, env: {NVFIND_PIN_CUDA: $T/compat}, loads: [/compat/libnvidia-ptxjitcompiler.so.1, /compat/libcuda.so.1]}
    - {run: load cuda, env: {LD_LIBRARY_PATH: $T/compat}, loads: /compat/libcuda.so.1}

- name: doctor tells of a PTX compiler that is absent or of another version
  files:
    /{alone,mixed}/libcuda.so.580.82.07: {link: libcuda.so.1}
    /{mixed,old}/libnvidia-ptxjitcompiler.so.535.104.05: {link: libnvidia-ptxjitcompiler.so.1}
    /same/libnvidia-ptxjitcompiler.so.580.82.07: {link: libnvidia-ptxjitcompiler.so.1}
    /wsl/libcuda.so.1.1: {link: libcuda.so.1}
  runs:
    - {run: doctor, env: {LD_LIBRARY_PATH: /alone}, problems: warning missing-companion, fix: driver 580.82.07}
    - {run: doctor, env: {LD_LIBRARY_PATH: /mixed}, problems: warning foreign-companion, causes: other-release companion_version=535.104.05}
    - {run: doctor, env: {LD_LIBRARY_PATH: "/alone:/old"}, problems: warning foreign-companion, causes: other-release companion_version=535.104.05}
    - {run: doctor, env: {LD_LIBRARY_PATH: "/alone:/same"}, problems: []}
    - {run: doctor, env: {LD_LIBRARY_PATH: /wsl}, problems: []}

- name: the driver's parts must not be shipped
  live: true
  linux_host: Windows' driver has no such files
  files:
    /app/libnvidia-ptxjitcompiler.so.580.82.07: {soname: libnvidia-ptxjitcompiler.so.1}
    /app/libnvidia-nvvm.so.4: lib
  runs:
    - {run: scan $T/app, warnings: [driver-shipped, driver-shipped]}

- name: Apptainer and hosted machines mount the driver in their own places
  files:
    /.singularity.d/libs/libcuda.so.1: lib
    /usr/lib64-nvidia/libnvidia-ml.so.1: lib
    /var/lib/nvidia/lib64/libnvcuvid.so.1: lib
    /var/lib/nvidia/bin/nvidia-smi: program
  linux_host: a program needs its run bit
  runs:
    - run: find cuda nvml nvcuvid nvidia-smi
      paths: [/.singularity.d/libs/libcuda.so.1, /usr/lib64-nvidia/libnvidia-ml.so.1, /var/lib/nvidia/lib64/libnvcuvid.so.1, /var/lib/nvidia/bin/nvidia-smi]

- name: a container gets only the capabilities that it asks for
  files:
    /usr/lib64/libcuda.so.550.54.15: {link: libcuda.so.1}
  env: {NVIDIA_DRIVER_CAPABILITIES: "compute,utility"}
  runs:
    - {run: find nvenc, error: not-found, fix: "NVIDIA_DRIVER_CAPABILITIES=compute,utility,video", lacks: install}
    - {run: find optix, error: not-found, fix: add graphics to}
    - {run: find nvidia-smi, env: {NVIDIA_DRIVER_CAPABILITIES: compute}, error: not-found, fix: add utility to}
    - {run: find nvenc, env: {NVIDIA_DRIVER_CAPABILITIES: all}, error: not-found, fix: the package of driver 550.54.15, lacks: video}
    - {run: find nvenc, env: {NVIDIA_DRIVER_CAPABILITIES: ""}, error: not-found, fix: with video in NVIDIA_DRIVER_CAPABILITIES}

- name: a driver that does not go with the module is not one to install
  files:
    /proc/driver/nvidia/version: {text: "NVRM version: NVIDIA UNIX x86_64 Kernel Module  550.54.15  Tue Mar  5\n"}
    /usr/lib64/libcuda.so.535.104.05: {link: libcuda.so.1}
  runs:
    - {run: find cuda, error: not-found, fix: bring its libraries to 550.54.15, lacks: install}
    - {run: doctor, exit: 1, problems: error old-driver, lacks: install}

- name: conda's forward-compatibility package is one
  files:
    /proc/driver/nvidia/version: {text: "NVRM version: NVIDIA UNIX x86_64 Kernel Module  535.104.05  Tue Mar  5\n"}
    /usr/lib64/libcuda.so.535.104.05: {link: libcuda.so.1}
    /env/cuda-compat/libcuda.so.580.82.07: {link: libcuda.so.1}
  runs:
    - {run: find cuda, env: {LD_LIBRARY_PATH: /env/cuda-compat}, version: 580.82.07}

- name: check foretells which PTX compiler a program's driver gets
  linux_host: only the compiler makes a program
  files:
    /app: {program: true, needs: libcuda.so.1, runpath: /compat}
    /compat/libcuda.so.580.82.07: {link: libcuda.so.1}
    /compat/libnvidia-ptxjitcompiler.so.580.82.07: {link: libnvidia-ptxjitcompiler.so.1}
    /usr/lib64/libnvidia-ptxjitcompiler.so.535.104.05: {link: libnvidia-ptxjitcompiler.so.1}
  runs:
    - {run: check app, problems: warning foreign-companion, causes: companion-hidden name=libnvidia-ptxjitcompiler.so.1}
    - {run: check app, env: {LD_LIBRARY_PATH: /compat}, problems: []}
