- name: a lookup prefers the CUDA that has code for the machine's GPU
  target: linux-x86_64
  files:
    /proc/driver/nvidia/version: &d580 {text: "NVRM version: NVIDIA UNIX x86_64 Kernel Module  580.82.07  Tue Mar  5 22:23:56 UTC 2024\n"}
    /sys/devices/pci0/0000:3b:00.0/vendor: &nvidia {text: "0x10de\n"}
    /sys/devices/pci0/0000:3b:00.0/class: &compute {text: "0x030200\n"}
    /sys/devices/pci0/0000:3b:00.0/device: {text: "0x1db5\n"}
    /sys/bus/pci/devices/0000:3b:00.0: -> ../../../devices/pci0/0000:3b:00.0
    /sys/bus/pci/devices/0000:3b:00.1/vendor: *nvidia
    /sys/bus/pci/devices/0000:3b:00.1/class: {text: "0x040300\n"}
    /sys/bus/pci/devices/0000:3b:00.1/device: {text: "0x22ba\n"}
    /new/cuda-13.0/lib64/libcudart.so.13: lib
    /new/cuda-13.0/lib64/libcurand.so.10: lib
    /old/cuda-12.4/lib64/libcudart.so.12: lib
  env: {LD_LIBRARY_PATH: "/new/cuda-13.0/lib64:/old/cuda-12.4/lib64"}
  runs:
    - {run: find cudart, cuda: "12.4", warnings: preference-applied, causes: gpu-needs-other cuda=13 gpu=sm_70}
    - {run: find cudart --gpu H100, cuda: "13.0"}
    - {run: find cudart, env: {NVFIND_GPU: "T4, 9.0"}, cuda: "13.0"}
    - {run: find cudart --gpu T4 --gpu sm_61, env: {NVFIND_GPU: H100}, cuda: "12.4", warnings: preference-applied}
    - {run: find cudart --gpu T4 --driver 535, cuda: "12.4", warnings: preference-applied, causes: driver-cannot-run driver=535}
    - {run: find cudart --gpu T4, env: {NVFIND_DRIVER: "570.86"}, cuda: "12.4", warnings: preference-applied}
    - {run: find curand, cuda: "13.0", warnings: gpu, steps: install conda libcurand cuda-version=12}
    - {run: find cudart --cuda 13, cuda: "13.0", warnings: gpu}
    - {run: find cudart --prefix /new/cuda-13.0, cuda: "13.0", warnings: gpu}
    - {run: find cudart --gpu Voodoo, error: usage, causes: bad-gpu value=Voodoo}
    - {run: find cudart --gpu RTX-4000, error: usage}
    - {run: find cudart --driver 12.4, error: usage, causes: bad-driver}
    - {run: check /old --gpu sm_9, error: usage}
    - {run: doctor, env: {NVFIND_GPU: big}, exit: 1, problems: error bad-variable, steps: unset NVFIND_GPU,
       unmended: doctor stops at that variable and has not seen the rest}

- name: an unknown GPU changes nothing, unless the kernel module names it
  target: linux-x86_64
  files:
    /proc/driver/nvidia/version: *d580
    /proc/driver/nvidia/gpus/0000:01:00.0/information: {text: "Model: \t\t Tesla V100-SXM2-16GB\nIRQ: \t 16\n"}
    /other/sys/bus/pci/devices/0000:01:00.0/vendor: *nvidia
    /other/sys/bus/pci/devices/0000:01:00.0/class: *compute
    /other/sys/bus/pci/devices/0000:01:00.0/device: {text: "0x3f00\n"}
    /cuda-13.0/lib64/libcudart.so.13: lib
    /layer/search/rules.gpus.yaml: {text: "extends: true\ndevices: {bus: /other/sys/bus/pci/devices, in_use: /none}\n"}
  env: {CUDA_HOME: /cuda-13.0}
  runs:
    - {run: find cudart, cuda: "13.0", warnings: gpu, causes: gpu-dropped gpu=Tesla*}
    - {run: find cudart --catalog $T/layer, cuda: "13.0"}

- name: a compiler must know the GPU, and a file of no known version does not win by that
  files:
    /cuda-12.4/lib64/libnvrtc.so.12.4.127: {link: libnvrtc.so.12}
    /cuda-12.4/lib64/libnvrtc-builtins.so.12.4: lib
    /cuda-12.8/lib64/libnvrtc.so.12.8.93: {link: libnvrtc.so.12}
    /cuda-12.8/lib64/libnvrtc-builtins.so.12.8: lib
    /loose/libnvrtc.so.12: lib
    /loose/libnvrtc-builtins.so.12.4: lib
    /cuda-13.0/bin/nvcc: program
    /usr/local/bin/nvcc: program
  runs:
    - run: find nvrtc --gpu RTX5090
      env: {LD_LIBRARY_PATH: "/cuda-12.4/lib64:/loose:/cuda-12.8/lib64"}
      cuda: "12.8"
      warnings: preference-applied
      causes: gpu-untargeted cuda=12.4
    - {run: find nvrtc --gpu 4090, error: usage}
    - {run: find nvrtc --gpu rtx4090, env: {LD_LIBRARY_PATH: "/cuda-12.4/lib64:/cuda-12.8/lib64"}, cuda: "12.4"}
    - {run: find nvrtc --gpu sm_120, env: {LD_LIBRARY_PATH: "/cuda-12.4/lib64:/loose"}, cuda: "12.4", warnings: gpu, fix: "nvrtc-cu12>=12.8"}
    - {run: find nvcc --driver 535, env: {CUDA_HOME: /cuda-13.0, PATH: /usr/local/bin}, paths: /cuda-13.0/bin/nvcc, warnings: driver-too-old}

- name: code is read where the tables do not tell, and a product is judged by all of its files
  files:
    /a/libnccl.so.2: {gpu_code: [sm_52+empty, sm_80 sm_90]}
    /b/libnccl.so.2: lib
    /c/libnccl.so.2: {gpu_code: sm_70 sm_80}
    /new/libcudnn.so.9.11.0: {link: libcudnn.so.9}
    /old/libcudnn.so.9.10.2: {link: libcudnn.so.9}
    /{new,old,part}/libcublasLt.so.12: lib
    /part/libcudnn.so.9: {gpu_code: sm_70}
    /{new,old,part}/libcudnn_{graph,adv,cnn,heuristic,engines_precompiled,engines_runtime_compiled}.so.9: lib
    /{new,old}/libcudnn_ops.so.9: lib
    /part/libcudnn_ops.so.9: {gpu_code: sm_75}
  runs:
    - {run: find nccl --gpu V100, env: {LD_LIBRARY_PATH: "/a:/b:/c"}, paths: /c/libnccl.so.2, warnings: preference-applied}
    - {run: find nccl --gpu A10, env: {LD_LIBRARY_PATH: "/a:/b:/c"}, paths: /a/libnccl.so.2}
    - {run: find nccl --gpu V100, env: {LD_LIBRARY_PATH: "/b:/c"}, paths: /b/libnccl.so.2}
    - {run: find nccl --gpu V100, env: {LD_LIBRARY_PATH: "/a:/b"}, paths: /a/libnccl.so.2, warnings: gpu}
    - {run: find cudnn --gpu sm_70, env: {LD_LIBRARY_PATH: "/new:/part:/old"}, paths: /old/libcudnn.so.9, warnings: preference-applied}
    - {run: find cudnn --gpu sm_70, env: {LD_LIBRARY_PATH: /new}, version: 9.11.0, warnings: gpu, fix: "nvidia-cudnn-cu12<9.11"}
    - {run: find cudnn --gpu sm_70, env: {LD_LIBRARY_PATH: /part}, paths: /part/libcudnn.so.9, warnings: gpu, causes: no-gpu-code path=/part/libcudnn_ops.so.9}

- name: machine code serves its own major, "a" one GPU, "f" a family, and PTX what follows
  files:
    /plain: {program: true, gpu_code: sm_80}
    /exact: {program: true, gpu_code: sm_90a compute_100a@8.7}
    /family: {program: true, gpu_code: sm_100f}
    /ptx: {program: true, gpu_code: sm_75 compute_80@8.7}
    /packed: {program: true, gpu_code: sm_80+zstd}
    /thor: {program: true, gpu_code: sm_101}
    /none: {program: true, gpu_code: [sm_52+empty compute_52@7.0, sm_52+lto]}
    /odd: {program: true, gpu_code: sm_52 sm_90+odd}
  runs:
    - {run: check /plain --gpu sm_80 --gpu 8.9, problems: [], causes: gpus-judged, no_causes: only-ptx}
    - {run: check /plain --gpu A100 --gpu H100, exit: 1, problems: error gpu, causes: no-gpu-code targets=sm_80, fix: "code=sm_90"}
    - {run: check /plain --gpu T4, exit: 1, problems: error gpu}
    - {run: check /plain --gpu Orin, problems: warning gpu, causes: code-doubtful}
    - {run: check /exact --gpu GH200 --gpu B200, problems: []}
    - {run: check /exact --gpu B300, exit: 1, problems: error gpu}
    - {run: check /family --gpu B200 --gpu B300, problems: []}
    - {run: check /family --gpu sm_120, exit: 1, problems: error gpu}
    - {run: check /ptx --gpu H100 --driver 570, problems: [], causes: only-ptx, says: the first start will compile it}
    - {run: check /ptx --gpu sm_150, problems: []}
    - {run: check /ptx --gpu H100 --driver 565.57, exit: 1, problems: error gpu, causes: ptx-too-new isa=8.7, fix: driver to 570}
    - {run: check /ptx --gpu T4 --driver 535, problems: []}
    - {run: check /ptx --gpu H100, env: {CUDA_DISABLE_PTX_JIT: "1"}, exit: 1, problems: error gpu, steps: unset CUDA_DISABLE_PTX_JIT}
    - {run: check /plain --gpu A100, env: {CUDA_FORCE_JIT: "1"}, exit: 1, problems: error gpu}
    - {run: check /plain --gpu A100, env: {CUDA_FORCE_JIT: "1", CUDA_FORCE_PTX_JIT: "0"}, problems: []}
    - {run: check /packed --gpu A100 --driver 535, exit: 1, problems: error gpu, causes: code-packed, fix: driver to 550}
    - {run: check /packed --gpu A100 --driver 550, problems: []}
    - {run: check /thor --gpu Thor, problems: []}
    - {run: check /none /odd --gpu H100, problems: []}
    - {run: check /ptx --gpu sm_120 --driver 560, exit: 1, problems: [error driver-too-old, error gpu], causes: driver-before-gpu}

- name: with no machine known, check says what the program needs
  target: linux-x86_64
  files:
    /opt/app/bin/app: {program: true, needs: [libkernels.so, libcudart.so.12], runpath: /opt/app/lib, gpu_code: sm_70 sm_80 sm_90 compute_90@8.7}
    /opt/app/lib/libkernels.so: {gpu_code: sm_80 sm_90a compute_80@8.4}
    /opt/app/lib/libcudart.so.12: lib
  runs:
    - run: check /opt/app/bin/app
      problems: []
      manual: docs/gpus.md
    - {run: check /opt/app/bin/app --gpu V100, exit: 1, problems: error gpu, causes: no-gpu-code path=/opt/app/lib/libkernels.so, lacks: Needs}

- name: a CUDA major that the driver cannot run is an error, and a stated driver is installed
  files:
    /app: {program: true, needs: [libcudart.so.13, libcublasLt.so.13, libcuda.so.1], runpath: /lib13}
    /lib13/lib{cudart,cublasLt}.so.13: lib
    /static: {program: true, gpu_code: sm_80+zstd, strings: [CUDA driver version is insufficient for CUDA runtime version, cudaErrorInsufficientDriver, cuDevicePrimaryCtxRetain, cuMemDiscardBatchAsync]}
  runs:
    - {run: check /app --driver 580, problems: []}
    - {run: check /app --driver 570.86, exit: 1, problems: error driver-too-old}
    - {run: check /app --driver 580 --gpu V100, exit: 1, problems: error gpu, fix: a build of the program for CUDA 11 or 12}
    - {run: check /static --driver 535 --gpu A100, exit: 1, problems: error driver-too-old}
    - {run: check /static, problems: [], says: driver 580 or later}

- name: a real machine may have a GPU that is left out, and a stated one may not
  target: linux-x86_64
  files:
    /proc/driver/nvidia/version: *d580
    /proc/driver/nvidia/gpus/0000:0{1,2}:00.0: dir
    /sys/bus/pci/devices/0000:01:00.0/device: {text: "0x1cb6\n"}
    /sys/bus/pci/devices/0000:02:00.0/device: {text: "0x2330\n"}
    /hopper: {program: true, gpu_code: sm_90}
    /ampere: {program: true, gpu_code: sm_80}
  runs:
    - {run: check /hopper, problems: warning gpu, causes: no-gpu-code gpu=sm_61}
    - {run: check /ampere, exit: 1, problems: [error gpu, error gpu]}
    - {run: check /hopper --gpu sm_61 --gpu sm_90, exit: 1, problems: error gpu}

- name: code that a program picks for some GPUs raises no alarm on others
  files:
    /pkg/general.so: {gpu_code: sm_70 sm_80 sm_90, needs: libcusparseLt.so.0, runpath: /nv}
    /pkg/hopper.so: {gpu_code: sm_90a}
    /nv/libcusparseLt.so.0: {gpu_code: sm_80 sm_90a}
    /alone/hopper.so: {gpu_code: sm_90a}
  runs:
    - {run: check /pkg --gpu V100, problems: [], causes: [gpu-unneeded path=/pkg/hopper.so, gpu-unneeded path=/nv/libcusparseLt.so.0]}
    - {run: check /pkg, problems: [], says: a GPU of sm_70 sm_75}
    - {run: check /alone --gpu V100, exit: 1, problems: error gpu}
    - {run: check /pkg/hopper.so --gpu V100, exit: 1, problems: error gpu}
    - {run: check /nv/libcusparseLt.so.0 --gpu V100, exit: 1, problems: error gpu}

- name: a DLL's code is judged too
  target: windows-x86_64
  files:
    /app/app.exe: {gpu_code: sm_86}
  runs:
    - {run: check /app/app.exe --gpu RTX3080Ti, problems: []}
    - {run: check /app/app.exe --gpu GTX1080, exit: 1, problems: error gpu}

- name: a forward-compatibility driver works only on some GPUs, and over the branches in its note
  target: linux-x86_64
  files:
    /proc/driver/nvidia/version: {text: "NVRM version: NVIDIA UNIX x86_64 Kernel Module  550.54.15  Tue Mar  5 22:23:56 UTC 2024\n"}
    /proc/driver/nvidia/gpus/0000:01:00.0: dir
    /sys/bus/pci/devices/0000:01:00.0/device: {text: "0x2684\n"}
    /cuda/compat/libcuda.so.580.82.07: {link: libcuda.so.1, compat_note: '{"format":1,"driver":[535,550,580],"device":[1,2]}'}
    /usr/lib64/libcuda.so.550.54.15: {link: libcuda.so.1}
    /usr/lib64/libcudart.so.1{2,3}: lib
    /app12: {program: true, needs: libcudart.so.12}
    /app13: {program: true, needs: [libcudart.so.13, libcuda.so.1]}
  env: {LD_LIBRARY_PATH: /cuda/compat}
  runs:
    - {run: explain cuda, version: 550.54.15, causes: compat-on-geforce gpu=sm_89}
    - {run: find cuda --gpu L40S, version: 580.82.07}
    - {run: find cuda --gpu sm_89, version: 580.82.07}
    - {run: find cuda --gpu RTX4090, version: 550.54.15}
    - {run: explain cuda --gpu H100 --driver 560, version: 550.54.15, causes: compat-over-other module=560}
    - {run: check /app12, exit: 1, problems: error gpu, steps: run /usr/lib64/libcuda.so.1}
    - {run: check /app13 --gpu H100 --driver 535, problems: []}
    - {run: check /app13 --gpu H100 --driver 560, exit: 1, problems: [error gpu, error driver-too-old]}

- name: WSL's driver is told by the files beside it
  target: linux-x86_64
  files:
    /usr/lib/wsl/lib/libcuda.so.1{,.1}: {soname: libcuda.so.1}
    /usr/lib/wsl/lib/libnvidia-gpucomp.so.575.51.02: lib
    /sys/bus/pci/devices/5582:00:00.0/vendor: {text: "0x1414\n"}
    /usr/lib64/libcudart.so.1{2,3}: lib
  env: {LD_LIBRARY_PATH: /usr/lib64}
  runs:
    - {run: find cudart, cuda: "12", warnings: preference-applied, causes: driver-cannot-run driver=575.51.02}
    - {run: find cudart --cuda 13, cuda: "13", warnings: driver-too-old}

- name: JetPack 5 has the driver of CUDA 11, and its GPU is in the device tree
  target: linux-aarch64
  files:
    /proc/driver/nvidia/version: {text: "NVRM version: NVIDIA UNIX Open Kernel Module for aarch64  35.4.1  Release Build\n"}
    /proc/device-tree/compatible: {text: "nvidia,p3701-0005\0nvidia,tegra234\0nvidia,tegra23x\0"}
    /etc/nv_tegra_release: {text: "# R35 (release), REVISION: 4.1, GCID: 33958178, BOARD: t186ref\n"}
    /usr/lib/aarch64-linux-gnu/tegra/libcuda.so.1.1: {soname: libcuda.so.1}
    /lib11/libcudart.so.11.0: lib
    /lib12/libcudart.so.12: lib
    /xavier: {program: true, gpu_code: sm_72}
  env: {LD_LIBRARY_PATH: "/lib12:/lib11"}
  runs:
    - {run: find cudart, cuda: "11", warnings: preference-applied, causes: driver-cannot-run driver=35.4.1}
    - {run: check /xavier, exit: 1, problems: error gpu, causes: no-gpu-code gpu=sm_87}

- name: a site states the compute nodes, for machines that have no GPU
  target: linux-x86_64
  files:
    /layer/search/rules.yaml: {text: "extends: true\nmachine: {gpus: [V100, A100], driver: 580}\n"}
    /own/search/rules.yaml: {text: "extends: true\ndriver: {module: /module}\n"}
    /typo/search/rules.yaml: {text: "extends: true\nmachine: {gpus: Volta}\n"}
    /module: *d580
    /usr/lib64/libcudart.so.1{2,3}: lib
  env: {LD_LIBRARY_PATH: /usr/lib64}
  runs:
    - {run: find cudart --catalog $T/layer, cuda: "12", warnings: preference-applied}
    - {run: find cudart --catalog $T/layer --gpu H100, cuda: "13"}
    - {run: find cudart --catalog $T/layer --catalog $T/own, cuda: "13"}
    - {run: doctor --catalog $T/layer, problems: [], says: ["sm_70, V100, as stated", "version 580, as stated"]}
    - {run: find cudart --catalog $T/typo, error: usage, causes: bad-gpu value=Volta}
    - {run: catalog validate $T/typo, error: bad-catalog, causes: catalog-fault line=2}
