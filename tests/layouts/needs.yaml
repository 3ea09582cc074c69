- name: the active environment's major leads, and an answer of another is a warning
  files:
    /env/conda-meta/cuda-version-12.9-h0_0.json: file
    /env/lib/libcudart.so.12: lib
    /env/lib/libcusparse.so.12: {needs: libnvJitLink.so.12}
    /env/lib/libnvJitLink.so.12: lib
    /usr/local/cuda-13.0/lib64/{libcudart.so.13,libnvJitLink.so.13,libcurand.so.10,libnvjpeg.so.13}: lib
    /usr/local/cuda-13.0/lib64/libcusparse.so.12: {needs: libnvJitLink.so.13}
    /usr/local/cuda-13.0/lib64/libcusolver.so.12: {needs: [libcusparse.so.12, libcublas.so.13, libcublasLt.so.13]}
    /usr/local/cuda-13.0/lib64/{libcublas.so.13,libcublasLt.so.13}: lib
    /usr/local/cuda-12.4/lib64/libnvjpeg.so.12: lib
  env: {CONDA_PREFIX: /env}
  runs:
    - {run: find nvjpeg, paths: /usr/local/cuda-12.4/lib64/libnvjpeg.so.12, warnings: preference-applied, causes: environment-wants cuda=12}
    - {run: find curand, cuda: "13.0", warnings: preference-dropped, fix: "libcurand 'cuda-version=12'"}
    - {run: find curand --cuda 13, cuda: "13.0"}
    - {run: find libnvjpeg.so.13, cuda: "13.0"}
    - {run: find curand --prefix /usr/local/cuda-13.0, cuda: "13.0"}
    # Several CUDAs are no problem, and the system's cuSOLVER is no reason to remove the environment's cuSPARSE.
    - {run: doctor, problems: [], says: Not checked}
    - {run: doctor, env: {CUDA_HOME: /usr/local/cuda-13.0}, problems: [], lacks: NVFIND_}
    - {run: find cudart, env: {CUDA_HOME: /usr/local/cuda-13.0}, cuda: "12.9", warnings: toolkit-passed-over, lacks: NVFIND_PREFIX}

- name: a loaded module leads where no environment does
  files:
    /usr/local/cuda-13.0/lib64/libcudart.so.13: lib
    /usr/local/cuda-12.4/lib64/libcudart.so.12: lib
    /env/conda-meta/cuda-version-13.0-h0_0.json: file
  runs:
    - {run: find cudart, cuda: "13.0"}
    - {run: find cudart, env: {LOADEDMODULES: "gcc/13:CUDA/12.4.0"}, cuda: "12.4", warnings: preference-applied, causes: module-wants module=CUDA/12.4.0}
    - {run: find cudart, env: {LOADEDMODULES: "cudatoolkit/24.5_12.4"}, cuda: "13.0"}
    - {run: find cudart, env: {LOADEDMODULES: cuda/12.4, CONDA_PREFIX: /env}, cuda: "13.0"}

- name: a package's requirements tell the major, also through another's extras
  files:
    /sp/torch-2.11.0.dist-info/METADATA:
      text: |
        Name: torch
        Requires-Dist: cuda-toolkit[cudart]==12.8.1; platform_system == "Linux"
        Requires-Dist: nvidia-cudnn-cu12==9.10.2.21; platform_system == "Linux"
        Requires-Dist: nvidia-nccl-cu13; platform_system == "Darwin"
    /sp/cuda_toolkit-12.8.1.dist-info/METADATA:
      text: |
        Requires-Dist: nvidia-cuda-runtime-cu12==12.8.90.*; extra == 'cudart'
        Requires-Dist: nvidia-curand-cu12==10.3.9.90.*; extra == 'curand'
    /sp/nvidia_cuda_runtime_cu12-12.4.127.dist-info: dir
    /sp/nvidia/cuda_runtime/lib/libcudart.so.12: lib
    /sp/nvidia_cuda_runtime-13.0.96.dist-info: dir
    /sp/nvidia/cu13/lib/libcudart.so.13: lib
  env: {PYTHONPATH: /sp}
  runs:
    - {run: find cudart, cuda: "12.4", warnings: preference-applied, causes: packages-want package=torch*}
    - run: doctor
      exit: 1
      problems: [error requirement, error requirement]
      causes: [below-need version=12.4.127, package-needs requirement=nvidia-cuda-runtime-cu12==12.8.90.*, need-absent request=cudnn]
      steps: install pip nvidia-cudnn-cu12==9.10.2.21
      lacks: [curand, nccl]

- name: a virtual environment that is first on PATH is active for doctor, check and toolkit
  linux_host: it has Linux programs
  files:
    /venv/pyvenv.cfg: {text: "include-system-site-packages = false\nversion = 3.12.1\n"}
    /venv/bin/python3: program
    /venv/lib/python3.12/site-packages/cupy_cuda12x-13.4.1.dist-info/RECORD: {text: "cupy/__init__.py,,\ncupy/core.so,,\n"}
    /venv/lib/python3.12/site-packages/cupy/core.so: {needs: libcudart.so.12}
    /venv/lib/python3.12/site-packages/nvidia/cuda_runtime/lib/libcudart.so.12: lib
    /venv/lib/python3.12/site-packages/nvidia/cuda_runtime/include/{cuda_runtime.h,cuda.h}: file
    /usr/local/cuda-13.0/lib64/libcudart.so.13: lib
    /usr/local/cuda-13.0/include/{cuda_runtime.h,cuda.h}: file
    /base/conda-meta: dir
  env: {PATH: /venv/bin, CONDA_PREFIX: /base}
  runs:
    - {run: find cudart, cuda: "13.0"}
    - {run: doctor, problems: [], says: "site-packages  CUDA 12"}
    - {run: check cupy, problems: [], causes: by-wheel}
    - {run: toolkit --to $T/tree --dry-run, warnings: no-compiler, says: "CUDA 12"}

- name: check holds the loader's files to what their package needs, and says whose need it is
  linux_host: it has Linux programs
  files:
    /sp/acme-2.10.dist-info/METADATA: {text: "Requires-Dist: nvidia-cudnn-cu12==9.10.2.21\nRequires-Dist: nvidia-nccl-cu12 (>=2.27)\n"}
    /sp/acme-2.10.dist-info/RECORD: {text: "acme/__init__.py,,\nacme/core.so,,\n"}
    /sp/{acme,other}/__init__.py: file
    /sp/acme/core.so: {needs: [libcudnn.so.9, libnccl.so.2], runpath: "$ORIGIN/../nvidia/cudnn/lib:$ORIGIN/../nvidia/nccl/lib"}
    /sp/other/core.so: {needs: libnccl.so.2}
    /sp/nvidia_cudnn_cu12-9.10.2.21.dist-info: dir
    /sp/nvidia_nccl_cu12-2.27.5.dist-info: dir
    /sp/nvidia/cudnn/lib/libcudnn.so.9: {runpath: $ORIGIN}
    /sp/nvidia/cudnn/lib/libcudnn_{graph,ops,cnn,adv,heuristic,engines_precompiled,engines_runtime_compiled}.so.9: lib
    /sp/nvidia/cublas/lib/libcublasLt.so.12: lib
    /sp/nvidia/nccl/lib/libnccl.so.2: lib
    /old/libcudnn.so.9.1.0: {link: libcudnn.so.9}
    /older/libnccl.so.2.18.1: {link: libnccl.so.2}
    /new/libnccl.so.2.30.1: {link: libnccl.so.2}
    /usr/local/cuda-13.0/lib64/libnccl.so.2.30.1: {link: libnccl.so.2}
  env: {PYTHONPATH: /sp}
  runs:
    - {run: check acme, problems: [], causes: needs-judged packages=acme*, says: "(9.10.2.21, CUDA 12,"}
    - run: check acme
      env: {LD_LIBRARY_PATH: /old}
      exit: 1
      problems: error requirement
      says: is version 9.1.0, and acme 2.10 needs nvidia-cudnn-cu12==9.10.2.21
      steps: run /sp/nvidia/cudnn/lib/libcudnn.so.9
    - {run: doctor, env: {LD_LIBRARY_PATH: /older}, exit: 1, problems: error requirement, steps: run /sp/nvidia/nccl/lib/libnccl.so.2}
    - {run: check acme, env: {LD_LIBRARY_PATH: /new}, problems: []}
    - {run: doctor, env: {LD_LIBRARY_PATH: /new}, problems: []}
    - {run: check other, env: {LD_LIBRARY_PATH: /older}, problems: []}
    - {run: check acme, env: {LD_LIBRARY_PATH: /usr/local/cuda-13.0/lib64}, exit: 1, problems: error requirement, causes: not-of-program cuda=13}
    - {run: check acme, env: {LD_LIBRARY_PATH: /older, NVFIND_PIN_NCCL: /older}, problems: warning requirement, causes: need-overridden,
       unmended: without the pin the same file is an error}
    # The package comes after the preload, which run has let pass by then.
    - {run: check acme, env: {LD_PRELOAD: /older/libnccl.so.2}, exit: 1, problems: error requirement, steps: unset LD_PRELOAD, lacks: nvfind run}

- name: a conda record's needs count too, and its constraints are no requirements
  linux_host: it has Linux programs
  files:
    /env/conda-meta/cuda-version-12.9-h0_0.json: file
    /env/conda-meta/libacme-2.10.0-cuda129_0.json:
      text: '{"constrains": ["libcurand >=10.3"], "depends": ["nccl >=2.29.3.1,<3.0a0", "cuda-version >=12.9,<13"], "files": ["lib/libacme.so", "lib/libextra.so"]}'
    /env/conda-meta/nccl-2.26.2.1-h0_0.json: file
    /env/lib/libacme.so: {needs: libnccl.so.2, runpath: $ORIGIN}
    /env/lib/libextra.so: {needs: libcurand.so.10}
    /env/lib/libnccl.so.2.26.2: {link: libnccl.so.2}
    /usr/local/cuda-13.0/lib64/libnccl.so.2.30.1: {link: libnccl.so.2}
  env: {CONDA_PREFIX: /env}
  runs:
    - run: check libacme
      exit: 1
      problems: [error requirement, warning not-found]
      steps: install conda nccl>=2.29.3.1,<3.0 cuda-version=12
      lacks: which gives it
      mended: 2
    - {run: doctor, exit: 1, problems: error requirement, causes: package-needs package=libacme*}

- name: a fix names the upgrade where run has only another major to give
  linux_host: it has Linux programs
  files:
    /app: {program: true, needs: libcudart.so.12, imports: {libnccl.so.2: [ncclCommSplit]}}
    /lib12/libcudart.so.12: lib
    /lib12/libnccl.so.2: {exports: [ncclCommInit]}
    /usr/local/cuda-13.0/lib64/libnccl.so.2: {exports: [ncclCommSplit]}
    /own/lib/libnccl.so.2: {exports: [ncclCommSplit]}
  env: {LD_LIBRARY_PATH: /lib12}
  runs:
    - {run: check /app, exit: 1, problems: error conflict, fix: nvidia-nccl-cu12 --upgrade, lacks: nvfind run}
    - {run: check /app --prefix /own, exit: 1, problems: error conflict, fix: "nvfind run --prefix /own --`, which gives it /own/lib/libnccl.so.2"}

- name: a toolkit takes the packages' major, and says so if only another can compile
  linux_host: a tree's path has a drive there, which a Linux PATH cannot hold
  files:
    /sp/torch-2.10.0+cu129.dist-info: dir
    /sp/torch/lib/libc10_cuda.so: file
    /sp/nvidia/cuda_runtime/lib/libcudart.so.12: lib
    /sp/nvidia/cuda_runtime/include/cuda_runtime.h: file
    /usr/local/cuda-13.0/{bin/nvcc}: program
    /usr/local/cuda-13.0/lib64/libcudart.so.13: lib
    /usr/local/cuda-13.0/include/cuda_runtime.h: file
    /opt/cuda-12.9/{bin/nvcc}: program
    /opt/cuda-12.9/lib64/libcudart.so.12: lib
    /opt/cuda-12.9/include/cuda_runtime.h: file
    /site/search/sources/late.yaml: {text: "after: usr-local\nroots: /opt/cuda-12.9\n"}
    /site/nvcc.yaml: {text: "description: nvcc\nlayout: toolkit\nnumbered_as_cuda: true\nprogram: {linux: nvcc}\n"}
    /bare/nvcc.yaml: {text: "description: nvcc\nlayout: toolkit\nnumbered_as_cuda: true\npackages: {conda: cuda-nvcc}\nprogram: {linux: nvcc}\n"}
  env: {PYTHONPATH: /sp}
  runs:
    - run: toolkit --to $T/tree --dry-run --catalog $T/bare
      warnings: requirement
      says: "CUDA 13, which torch 2.10.0+cu129 will refuse"
      steps: install conda cuda-nvcc cuda-version=12
    - {run: toolkit --to $T/tree --dry-run --catalog $T/site, says: /opt/cuda-12.9/bin/nvcc}
