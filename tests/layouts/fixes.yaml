- name: a conda fix keeps to the major, and names a package that exists for it
  files:
    /env/conda-meta/history: file
  env: {CONDA_PREFIX: /env}
  runs:
    - {run: find cublas --cuda 12, error: not-found, steps: install conda libcublas cuda-version=12, mended: 1}
    - {run: find cublas --cuda 11, error: not-found, steps: install conda cudatoolkit==11.*, mended: 1}
    - {run: find libcudnn.so.8 --cuda 11, error: not-found, steps: install conda cudnn==8.* cuda-version=11}
    - {run: "find headers:cublas --cuda 11", error: not-found, steps: install pip nvidia-cublas-cu11}
    - {run: find nvprof, error: not-found, steps: install conda cuda-nvprof cuda-version=12, mended: 1}
    - {run: find nvprof --cuda 13, error: not-found, fix: use CUDA 12;, lacks: cuda-nvprof}
    - {run: find ctadvisor --cuda 12, error: not-found, fix: use CUDA 13;, lacks: cuda-ctadvisor}
    - {run: find nvcc --cuda 11, error: not-found, fix: use CUDA 12 or 13;}
    - {run: find cusolver nccl --cuda 12, error: not-found, steps: install conda libcusolver cuda-version=12 nccl, mended: 1}

- name: a range or a file's name narrows the wheel
  files:
    /venv/pyvenv.cfg: &venv {text: "version = 3.12.4\ninclude-system-site-packages = false\n"}
    /venv/lib/python3.12/site-packages: dir
  env: {VIRTUAL_ENV: /venv}
  runs:
    - {run: find cublas<13, error: not-found, steps: install pip nvidia-cublas-cu12<13, mended: 1}
    - {run: find cufft<11, error: not-found, steps: install pip nvidia-cufft-cu11<11, mended: 1}
    - {run: find curand<10.4, error: not-found, steps: install pip nvidia-curand-cu12<10.4, mended: 1}
    - {run: find cusparse==12.5.*, error: not-found, steps: install pip nvidia-cusparse-cu12==12.5.* nvidia-nvjitlink-cu12, mended: 1}
    - {run: find libcudnn.so.8, error: not-found, steps: install pip nvidia-cudnn-cu12==8.* nvidia-cublas-cu12, mended: 1}
    - {run: find libcufftMp.so.11, error: not-found, fix: pip install nvidia-cufftmp-cu12, mended: 1}
    - {run: find libcudss.so.0, error: not-found, steps: install pip nvidia-cudss-cu13==0.* nvidia-cublas, mended: 1}
    - {run: find libnvinfer.so.8, error: not-found, steps: install pip tensorrt-libs==8.*, mended: 1}
    - {run: find libnvinfer.so.10 --cuda 12, error: not-found, steps: install pip tensorrt-cu12-libs==10.*, mended: 1}
    - {run: find cudnn --gpu V100, error: not-found, steps: install pip nvidia-cudnn-cu12<9.11 nvidia-cublas-cu12, mended: 1}
    - {run: find cudart --driver 470, error: not-found, steps: install pip nvidia-cuda-runtime-cu11, mended: 1}

- name: no wheel is advised for a major that it was never made for
  target: linux-x86_64
  files: {/empty: dir}
  runs:
    - {run: find nvcomp --cuda 11, error: not-found, fix: use CUDA 12 or 13;, lacks: -cu11}
    - {run: find cusparseLt --cuda 11, error: not-found, steps: install conda cusparselt cuda-version=11, lacks: -cu11}
    - run: find cublasmp cudss cufftMp cusolverMp mathdx cufile cupauliprop custabilizer --cuda 11
      error: not-found
      lacks: -cu11
    - {run: find cudss --cuda 11, error: not-found, lacks: -cu11}
    - {run: find cufftMp --cuda 11, error: not-found, lacks: -cu11}
    - {run: find cusolverMp --cuda 11, error: not-found, lacks: -cu11}
    - {run: find mathdx --cuda 11, error: not-found, lacks: -cu11}
    - {run: find cufile --cuda 11, error: not-found, lacks: [-cu11, libcufile cuda]}
    - {run: find nvJitLink nvfatbin --cuda 11, error: not-found, lacks: -cu11}
    - {run: find cupauliprop --cuda 11, error: not-found, lacks: -cu11}
    - {run: find custabilizer --cuda 11, error: not-found, lacks: -cu11}

- name: a fix does not name a package as it is installed, and keeps to what the others require
  target: linux-x86_64
  files:
    /venv/pyvenv.cfg: *venv
    /venv/lib/python3.12/site-packages/cutensor/lib/libcutensor.so.2: lib
    /venv/lib/python3.12/site-packages/cutensor_cu12-2.0.2.dist-info/RECORD: {text: "cutensor/lib/libcutensor.so.2,,\n"}
    /venv/lib/python3.12/site-packages/nvidia_curand_cu12-10.3.5.147.dist-info: dir
    /venv/lib/python3.12/site-packages/acme-1.0.dist-info/METADATA: {text: "Name: acme\nRequires-Dist: nvidia-nccl-cu12==2.21.5\n"}
  env: {VIRTUAL_ENV: /venv}
  runs:
    - {run: find cutensorMp, error: not-found, fix: "pip install 'cutensor-cu12>2.0.2'", mended: 1}
    - {run: find curand, error: not-found, fix: "pip install --force-reinstall --no-deps 'nvidia-curand-cu12==10.3.5.147'", mended: 1}
    - {run: find nccl, error: not-found, steps: install pip nvidia-nccl-cu12==2.21.5, mended: 1}

- name: a program's missing libraries are installed for its major, and put where it looks
  target: linux-x86_64
  linux_host: it has a program for Linux
  files:
    /venv/pyvenv.cfg: *venv
    /venv/lib/python3.12/site-packages: dir
    /env/conda-meta/history: file
    /app: {program: true, needs: [libcudnn.so.8, libcudart.so.12]}
  runs:
    - run: check /app
      env: {VIRTUAL_ENV: /venv}
      exit: 1
      problems: [error not-found, error not-found]
      steps: [install pip nvidia-cudnn-cu12==8.* nvidia-cublas-cu12, install pip nvidia-cuda-runtime-cu12, run]
      says: Add --fix
      mended: 2
    - {run: check /app, env: {CONDA_PREFIX: /env}, exit: 1, steps: install conda cudnn==8.* cuda-version=12, mended: 2}
    - {run: check /app --fix, env: {VIRTUAL_ENV: /venv}, exit: 1, manual: docs/reports.md}

- name: an install goes into the program's own environment, which need not be the active one
  target: linux-x86_64
  files:
    /{venv,other}/pyvenv.cfg: *venv
    /{venv,other}/bin/python: program
    /other/lib/python3.12/site-packages: dir
    /venv/lib/python3.12/site-packages/acme/_c.so: {needs: libcudart.so.12, runpath: $ORIGIN/../nvidia/cuda_runtime/lib}
    /env/conda-meta/cuda-version-12.4-0.json: {text: "{}"}
    /env/lib/libacme.so: {needs: libcudart.so.12, runpath: $ORIGIN}
  env: {VIRTUAL_ENV: /other}
  runs:
    - {run: check /venv/lib/python3.12/site-packages/acme/_c.so, exit: 1, fix: /venv/bin/python -m pip install nvidia-cuda-runtime-cu12, lacks: then, mended: 1}
    - {run: check /env/lib/libacme.so, exit: 1, fix: cuda-cudart 'cuda-version=12' -p /env, lacks: then, mended: 1}

- name: in a container, what is lacking is GPU access
  target: linux-x86_64
  files:
    /.dockerenv: empty
  runs:
    - {run: find cuda, error: not-found, says: "fix: start the container with GPU access", lacks: install the NVIDIA driver}

- name: an old driver is one warning
  target: linux-x86_64
  files:
    /usr/local/cuda/lib64/lib{cudart,nvjpeg,nvJitLink}.so.13: lib
  runs:
    - run: list --driver 535
      warnings: [driver-too-old, driver-too-old, driver-too-old]
      says: "cannot run CUDA 13; this affects libcudart.so.13, libnvJitLink.so.13, libnvjpeg.so.13\n  fix: upgrade the driver"
      lacks: libnvjpeg.so.13 is for

- name: what a compiler lacks is one warning, with one install
  target: linux-x86_64
  linux_host: a program needs its run bit
  files:
    /env/conda-meta/{cuda-version-12.9,cuda-nvcc-12.9.86}-0.json: {text: "{}"}
    /env/bin/nvcc: program
    /env/include/cuda_runtime.h: file
    /env/lib/libcudart.so.12: lib
  env: {CONDA_PREFIX: /env}
  runs:
    - {run: toolkit --dry-run --to /tree --cuda 12, warnings: unmet-need, fix: cuda-nvcc-tools}

- name: doctor's report has what a bug report needs
  target: linux-x86_64
  files:
    /etc/os-release: {text: "ID=acme\nPRETTY_NAME=\"Acme Linux 3\"\n"}
    /proc/sys/kernel/osrelease: {text: "6.8.0\n"}
    /venv/pyvenv.cfg: *venv
    /venv/lib/python3.12/site-packages/nvidia/cuda_runtime/lib/libcudart.so.12: lib
    /venv/lib/python3.12/site-packages/nvidia_cuda_runtime_cu12-12.4.127.dist-info: dir
    /venv/lib/python3.12/site-packages/acme-1.0.dist-info/METADATA: {text: "Name: acme\nRequires-Dist: nvidia-cuda-runtime-cu12\n"}
    /venv/lib/python3.12/site-packages/plain-2.0.dist-info: dir
  env: {VIRTUAL_ENV: /venv, CUDA_VISIBLE_DEVICES: "GPU-8932f937-d72c-4106-c12f-20bd9faed9f6,1", HOSTNAME: node17, API_TOKEN: hunter2}
  runs:
    - {run: doctor, problems: [], manual: docs/reports.md, lacks: [8932f937, node17, hunter2, API_TOKEN, plain, --fix]}
    - {run: doctor --fix, out: []}
    - {run: doctor, env: {NVFIND_KEY: hunter2}, problems: warning mistyped-variable, says: "Verdict: no errors and 1 warning", lacks: hunter2}
    - {run: doctor, env: {NVFIND_CUDAA: "12"}, problems: warning mistyped-variable, mended: 1}

- name: the inventory has every copy
  target: linux-x86_64
  files:
    /venv/pyvenv.cfg: *venv
    /venv/lib/python3.12/site-packages/nvidia/cuda_runtime/lib/libcudart.so.12: lib
    /venv/lib/python3.12/site-packages/nvidia_cuda_runtime_cu12-12.4.127.dist-info: dir
    /venv/lib/python3.12/site-packages/acme.libs/libcudart-1a2b3c4d.so.12.1.105: lib
    /venv/lib/python3.12/site-packages/acme/deep/down/libnccl.so.2.19.3: {soname: libnccl.so.2}
    /venv/lib/python3.12/site-packages/acme-1.0.dist-info/RECORD:
      text: "acme.libs/libcudart-1a2b3c4d.so.12.1.105,,\nacme/deep/down/libnccl.so.2.19.3,,\n"
    /usr/lib/x86_64-linux-gnu/libcudart.so.11.8.89: {link: libcudart.so.11.0}
    /usr/lib/x86_64-linux-gnu/libother.so.1: lib
    /var/lib/dpkg/info/libcudart11.0:amd64.list: {text: "/usr/lib/x86_64-linux-gnu/libcudart.so.11.8.89\n"}
    /var/lib/dpkg/status: {text: "Package: libcudart11.0\nVersion: 11.8.89~11.8.0-5\n\n"}
    /opt/app/libgpu.so: {soname: libcudart.so.12}
    /opt/app/old/libcudnn.so.7.6.5: {soname: libcudnn.so.7}
    /opt/app/stubs/libcuda.so: {soname: libcuda.so.1}
    /opt/app/libcurand.so.10: {cut: 100}
    /opt/app/up: -> ../../usr
  linux_host: a name has a colon in it
  env: {VIRTUAL_ENV: /venv}
  runs:
    - {run: list --all, manual: docs/reports.md}
    - run: list --all --under /opt
      out:
        - "NAME    VERSION  CUDA  PACKAGE  NOTE      PATH"
        - "cuda    -        -     -        stub      /opt/app/stubs/libcuda.so"
        - "cudart  -        12    -        renamed   /opt/app/libgpu.so"
        - "cudnn   7.6.5    -     -        -         /opt/app/old/libcudnn.so.7.6.5"
        - "curand  -        -     -        unusable  /opt/app/libcurand.so.10"
    - {run: list --under /nowhere, error: usage}

- name: a recipe for CUDA 11 names its one conda package
  live: true
  linux_host: it has Linux's names
  files:
    /libapp.so: {needs: [libcudart.so.11.0, libcublas.so.11, libcudnn.so.8]}
  runs:
    - {run: scan $T/libapp.so --format conda, says: [cudatoolkit 11.*, cudnn 8.*], lacks: [cuda-cudart, libcublas]}
