# Why a machine does not work. A lookup reads this file only for a GPU that is stated by its name, or if it misses the driver.
gpu_names:
  3.5: [k20*, k40*]
  3.7: k80
  5.0: [m10, gtx 750*]
  5.2: [m40, m60, "gtx 9?0*"]
  5.3: [nano, tx1]
  6.0: [p100, gp100]
  6.1: [p4, p40, "p?000", "quadro p*", "gtx 10?0*", titan xp, gt 1030]
  6.2: tx2
  7.0: [v100*, gv100, quadro gv100, titan v]
  7.2: [xavier, agx xavier]
  7.5: [t4, t4g, t400, t600, t1000, "rtx 20?0*", "gtx 16?0*", titan rtx, quadro rtx]
  8.0: [a100, a100x, a800, a30]
  8.6: [a2, a10, a10g, a16, a40, "a?000", "a?500", "rtx a*", "rtx 30?0*"]
  8.7: [orin, agx orin]
  8.9: [l2, l4, l20, l40, l40s, "rtx 40?0*", "rtx ???0 ada"]
  9.0: [h100, h200, h800, h20, gh200]
  10.0: [b100, b200, gb200]
  10.3: [b300, gb300]
  11.0: [thor, agx thor]
  12.0: ["rtx 50?0*", rtx pro]
  12.1: [gb10, dgx spark]
gpu_words:
  ignored: [nvidia, geforce, tesla, jetson]
  ambiguous: ["rtx ?000"]
  geforce: [gtx, gt, titan, "rtx ?0?0*"]
nodes:
  control: /dev/nvidiactl
  gpu: /dev/nvidia<major>
  others: [/dev/nvidia-uvm, /dev/nvmap]
  made_by: /usr/bin/nvidia-modprobe
  containers: [/.dockerenv, /run/.containerenv, /.singularity.d, /run/secrets/kubernetes.io]
  no_bus: [/dev/dxg, /usr/lib/wsl/lib]
probe:
  calls: [cuDriverGetVersion, cuInit, cuDeviceGetCount, cuDeviceGet, cuDeviceGetAttribute, cuDeviceGetName]
  attributes: [75, 76]
  seconds: 20
  errors:
    2: {means: it is out of memory, fix: "raise the limit of virtual memory with `ulimit -v unlimited`"}
    3: {means: it could not start, fix: "look for NVRM in the output of dmesg, and reboot"}
    34: {means: it is a link-time stub, fix: take the directory of stubs off the library path}
    46: {means: the GPUs are busy or unavailable, fix: "end the process that holds them, or change their compute mode"}
    100: {means: it finds no usable GPU, fix: "check the device nodes and CUDA_VISIBLE_DEVICES; in a container, start it with GPU access"}
    101: {means: a GPU's number is not valid, fix: name each GPU once in CUDA_VISIBLE_DEVICES}
    304: {means: a call to the system failed, fix: "let the sandbox use the GPU's device nodes, and mount /proc"}
    802: {means: the system is not ready, fix: "on a machine with NVSwitch, start nvidia-fabricmanager of the driver's version"}
    803: {means: its library and the kernel module differ, fix: "reboot if the driver has been upgraded; or else remove the other copy of the library"}
    804: {means: it is a forward-compatibility driver that this GPU does not take,
          fix: "take its directory off the library path; or reboot, if the driver has been upgraded"}
    999: {means: it failed for a reason that it does not tell, fix: "reload nvidia_uvm, as after a suspend: sudo rmmod nvidia_uvm; sudo modprobe nvidia_uvm"}
interfaces:
  - name: the Video Codec SDK
    entries: [nvenc, nvcuvid]
    linux: {9.1: 435.21, 10.0: 450.51, 11.0: 455.28, 11.1: 470.57.02, 12.0: 520.56.06, 12.1: 530.41.03, 12.2: 550.54.14, 13.0: 570}
    windows: {9.1: 436.15, 10.0: 445.87, 11.0: 456.71, 11.1: 471.41, 12.0: 522.25, 12.1: 531.61, 12.2: 551.76, 13.0: 570}
  - name: OptiX
    entries: nvoptix
    linux: {7.0: 435, 7.1: 450, 7.2: 455, 7.3: 465, 7.4: 495, 7.5: 515, 7.6: 520, 7.7: 530, 8.0: 535, 8.1: 555, 9.0: 570, 9.1: 590}
host_compilers:
  header: crt/host_config.h
  families:
    - name: GCC
      error: unsupported GNU version
      macro: __GNUC__
      default: {linux: gcc}
      programs: {linux: [g++, g++-<major>, "*-conda-linux-gnu-g++"]}
      version_dirs: [../lib/gcc/*/<version>, ../lib64/gcc/*/<version>]
      conda: gxx
    - name: clang
      error: unsupported clang version
      macro: __clang_major__
      programs: {linux: [clang++, clang++-<major>]}
      version_dirs: ../lib/clang/<version>
    - name: MSVC
      error: unsupported Microsoft Visual Studio version
      macro: _MSC_VER
      default: {windows: cl.exe}
      programs: {windows: cl.exe}
  more_dirs: [/opt/rh/gcc-toolset-*/root/usr/bin, /opt/rh/devtoolset-*/root/usr/bin]
  wrappers: [ccache, sccache, distcc]
  variable: NVCC_CCBIN
  cmake_variable: CUDAHOSTCXX
  flags_variables: [NVCC_PREPEND_FLAGS, NVCC_APPEND_FLAGS]
  flags: [-ccbin, --compiler-bindir, -allow-unsupported-compiler]
  glibc:
    header: crt/math_functions.h
    clashes: {2.41: "cospi(double x);", 2.42: "rsqrt(double x);"}
    own_sysroot: ../*-conda-linux-gnu/sysroot
    mended_in: 13.2
