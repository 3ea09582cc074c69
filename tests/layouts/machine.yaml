- name: a machine without a GPU is told from one that does not show its GPUs
  target: linux-x86_64
  files:
    /sys/bus/pci/devices/0000:00:00.0/vendor: {text: "0x8086\n"}
    /driver/libcuda.so.550.54.15: {link: libcuda.so.1}
    /driver/libnvidia-ptxjitcompiler.so.1: lib
  runs:
    - {run: doctor, problems: [], says: this machine has no NVIDIA GPU}
    - {run: doctor, env: {LD_LIBRARY_PATH: /driver}, problems: warning no-gpu}
    - {run: doctor --probe, error: usage}

- name: a GPU without a kernel module
  target: linux-x86_64
  files:
    /sys/bus/pci/devices/0000:01:00.0/vendor: &nvidia {text: "0x10de\n"}
    /sys/bus/pci/devices/0000:01:00.0/class: &display {text: "0x030000\n"}
    /sys/bus/pci/devices/0000:01:00.0/device: &pascal {text: "0x1b06\n"}
    /new/libcuda.so.590.44.01: {link: libcuda.so.1}
    /new/libnvidia-ptxjitcompiler.so.1: lib
  runs:
    - {run: doctor, exit: 1, problems: error no-module, says: "sm_61, device 1b06 at 0000:01:00.0"}
    - {run: doctor, env: {LD_LIBRARY_PATH: /new}, exit: 1, problems: error driver-too-new, fix: branch 580}

- name: a GPU that nouveau drives
  target: linux-x86_64
  files:
    /sys/bus/pci/devices/0000:01:00.0/vendor: *nvidia
    /sys/bus/pci/devices/0000:01:00.0/class: *display
    /sys/bus/pci/devices/0000:01:00.0/device: *pascal
    /sys/bus/pci/devices/0000:01:00.0/driver: -> ../../drivers/nouveau
  runs:
    - {run: doctor, exit: 1, problems: error no-module, causes: gpu-taken kernel_driver=nouveau}

- name: a container that was started without GPUs
  target: linux-x86_64
  files:
    /proc/driver/nvidia/version: &d550 {text: "NVRM version: NVIDIA UNIX x86_64 Kernel Module  550.54.15  Tue Mar  5 22:23:56 UTC 2024\n"}
    /proc/driver/nvidia/gpus/0000:01:00.0: dir
    /sys/bus/pci/devices/0000:01:00.0/device: *pascal
    /.dockerenv: empty
    /dev/null: empty
  runs:
    - {run: doctor, exit: 1, problems: error device-nodes, fix: docker run --gpus all}

- name: a host makes the nodes on demand, and a variable may hide the GPUs
  target: linux-x86_64
  files:
    /proc/driver/nvidia/version: *d550
    /proc/driver/nvidia/gpus/0000:01:00.0: dir
    /sys/bus/pci/devices/0000:01:00.0/device: *pascal
    /usr/bin/nvidia-modprobe: program
    /usr/lib64/libcuda.so.550.54.15: {link: libcuda.so.1}
    /usr/lib64/libnvidia-ptxjitcompiler.so.1: lib
    /venv/pyvenv.cfg: {text: "version = 3.12.1\n"}
    /venv/lib/python3.12/site-packages/torch-2.9.0+cu130.dist-info/METADATA: {text: "Name: torch\nVersion: 2.9.0+cu130\n"}
    /venv/lib/python3.12/site-packages/torch-2.9.0+cu130.dist-info/RECORD: {text: "torch/lib/libc10_cuda.so,,\n"}
    /venv/lib/python3.12/site-packages/torch/lib/libc10_cuda.so: {gpu_code: sm_75 sm_80}
  runs:
    - {run: doctor, problems: []}
    - {run: doctor, env: {CUDA_VISIBLE_DEVICES: "0,-1"}, problems: []}
    - {run: doctor, env: {CUDA_VISIBLE_DEVICES: GPU-3291dfa4}, problems: []}
    - {run: doctor, env: {CUDA_VISIBLE_DEVICES: ""}, exit: 1, problems: error gpus-hidden, steps: unset CUDA_VISIBLE_DEVICES}
    - {run: doctor, env: {CUDA_VISIBLE_DEVICES: "-1,0"}, exit: 1, problems: error gpus-hidden}
    - {run: doctor, env: {CUDA_VISIBLE_DEVICES: "1"}, exit: 1, problems: error gpus-hidden}
    - {run: doctor --gpu RTX5090, exit: 1, problems: error driver-too-old, causes: driver-before-gpu first=570}
    - {run: doctor, env: {VIRTUAL_ENV: /venv}, exit: 1, problems: [error driver-too-old, error gpu], causes: [package-outruns-driver, no-gpu-code gpu=sm_61]}

- name: device nodes that are closed to the user
  target: linux-x86_64
  linux_host: permissions
  unprivileged: true
  files:
    /proc/driver/nvidia/version: *d550
    /proc/driver/nvidia/gpus/0000:01:00.0: dir
    /sys/bus/pci/devices/0000:01:00.0/device: *pascal
    /usr/lib64/libcuda.so.550.54.15: {link: libcuda.so.1}
    /usr/lib64/libnvidia-ptxjitcompiler.so.1: lib
    /dev/nvidia{0,ctl}: empty
    /dev/nvidiactl: closed
  runs:
    - {run: doctor, exit: 1, problems: error device-nodes, causes: node-closed path=/dev/nvidiactl}

- name: the host compiler is held to the limits in the toolkit's header
  target: linux-x86_64
  linux_host: programs
  files:
    /cuda-12.4/bin/nvcc: {program: true, strings: NVCC_CCBIN}
    /cuda-12.0/bin/nvcc: program
    /cuda-12.{0,4}/lib64/libcudart.so.12: lib
    /cuda-12.{0,4}/include/cuda_runtime.h: file
    /cuda-12.{0,4}/include/crt/host_config.h:
      text: |
        #if __GNUC__ > 13

        #error -- unsupported GNU version!
        #endif
        #if (__clang_major__ >= 30)
        #error -- unsupported HOS clang version!
        #endif
        #if (__clang_major__ >= 18) || (__clang_major__ < 3) || ((__clang_major__ == 3) &&  (__clang_minor__ < 3))
        #error -- unsupported clang version!
        #endif
    /gcc16/bin/{gcc,g++}: program
    /gcc16/lib/gcc/x86_64-pc-linux-gnu/16.1.0: dir
    /usr/bin/x86_64-linux-gnu-{gcc,g++}-12: program
    /usr/bin/gcc: -> x86_64-linux-gnu-gcc-12
    /usr/bin/g++: -> x86_64-linux-gnu-g++-12
    /llvm/bin/clang++-{17,19}: program
    /cache/ccache: program
    /cache/gcc: -> ccache
    /wrapped/gcc: program
  env: {CUDA_HOME: /cuda-12.4}
  runs:
    - {run: doctor, env: {PATH: "/usr/bin:/gcc16/bin"}, problems: []}
    - {run: doctor, env: {PATH: "/wrapped:/gcc16/bin"}, problems: []}
    - run: doctor
      env: {PATH: "/cache:/gcc16/bin:/llvm/bin:/usr/bin"}
      problems: warning host-compiler
      causes: host-compiler-refused version=16
      steps: [set NVCC_CCBIN /usr/bin/g++, set CUDAHOSTCXX /usr/bin/g++]
    - {run: doctor, env: {PATH: "/gcc16/bin:/llvm/bin"}, problems: warning host-compiler, steps: set NVCC_CCBIN /llvm/bin/clang++-17}
    - {run: doctor, env: {PATH: "/gcc16/bin:/usr/bin", CUDA_HOME: /cuda-12.0}, problems: warning host-compiler, steps: set NVCC_PREPEND_FLAGS -ccbin=/usr/bin/g++}
    - {run: doctor, env: {PATH: /gcc16/bin}, problems: warning host-compiler, fix: "GCC 13 or older; or conda install -c conda-forge 'gxx=13'"}
    - {run: doctor, env: {PATH: /gcc16/bin, NVCC_CCBIN: /usr/bin/g++}, problems: []}
    - {run: doctor, env: {PATH: /gcc16/bin, NVCC_APPEND_FLAGS: -allow-unsupported-compiler}, problems: []}
    - {run: doctor, env: {PATH: /usr/bin, CUDAHOSTCXX: /llvm/bin/clang++-19}, problems: warning host-compiler, fix: choose /usr/bin/g++}

- name: a new glibc clashes with a header that has not been mended
  target: linux-x86_64
  linux_host: programs
  files:
    /cuda-{12.4,12.9}/bin/nvcc: program
    /cuda-12.4/include/crt/math_functions.h: {text: "extern double    cospi(double x);\n"}
    /cuda-12.9/include/crt/math_functions.h: {text: "extern double    cospi(double x) noexcept;\nextern double rsqrt(double x);\n"}
    /usr/lib64/libc.so.6: {exports: [cospi@GLIBC_2.41]}
    /usr/bin/gcc-12: program
    /usr/bin/gcc: -> gcc-12
    /conda/bin/x86_64-conda-linux-gnu-g++: program
    /conda/lib/gcc/x86_64-conda-linux-gnu/12.4.0: dir
    /conda/x86_64-conda-linux-gnu/sysroot: dir
  env: {PATH: /usr/bin}
  runs:
    - {run: doctor, env: {CUDA_HOME: /cuda-12.4}, problems: warning host-compiler, causes: glibc-clashes glibc=2.41}
    - {run: doctor, env: {CUDA_HOME: /cuda-12.9}, problems: []}
    - {run: doctor, env: {CUDA_HOME: /cuda-12.4, NVCC_CCBIN: /conda/bin/x86_64-conda-linux-gnu-g++}, problems: []}
