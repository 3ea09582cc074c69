- name: a wheel that is recorded and gone is to be written again
  files:
    /sp/nvidia_cudnn_cu12-9.1.0.70.dist-info/RECORD:
      text: "nvidia/cudnn/lib/libcudnn.so.9,sha256=a,100\r\nnvidia/cudnn/lib/libcudnn_ops.so.9,sha256=b,100\r\nnvidia_cudnn_cu12-9.1.0.70.dist-info/RECORD,,\r\n"
    /uv/nvidia_cudnn_cu12-9.1.0.70.dist-info/RECORD: {text: "nvidia/cudnn/lib/libcudnn.so.9,sha256=a,100\n"}
    /uv/nvidia_cudnn_cu12-9.1.0.70.dist-info/INSTALLER: {text: uv}
  env: {PYTHONPATH: /sp}
  runs:
    - run: find cudnn
      error: not-found
      causes: package-incomplete package=nvidia-cudnn-cu12 version=9.1.0.70
      fix: pip install --force-reinstall --no-deps 'nvidia-cudnn-cu12==9.1.0.70'
      lacks: cu13
    - {run: doctor, exit: 1, problems: error damaged-package, says: "libcudnn.so.9, libcudnn_ops.so.9", fix: --force-reinstall}
    - {run: find cudnn --site-packages /uv, error: not-found, fix: uv pip install --force-reinstall}
    - {run: find cudnn --cuda 13, error: not-found, no_causes: package-incomplete, fix: nvidia-cudnn-cu13}

- name: the same for a wheel of DLLs
  target: windows-x86_64
  files:
    /sp/nvidia_cublas_cu12-12.4.5.8.dist-info/RECORD: {text: "nvidia/cublas/bin/cublas64_12.dll,sha256=a,1\nnvidia/cublas/bin/cublasLt64_12.dll,sha256=b,1\n"}
    /sp/nvidia/cublas/bin/cublas64_12.dll: lib
  env: {PYTHONPATH: /sp}
  runs:
    - {run: find cublas, error: not-found, causes: package-incomplete names=cublasLt64_12.dll, fix: nvidia-cublas-cu12==12.4.5.8}

- name: a conda package that is recorded and gone, and one whose file is cut short
  files:
    /{env,micro,pixi}/conda-meta/libcurand-10.3.5.147-h0_2.json: {text: '{"files": ["lib/libcurand.so.10"]}'}
    /env/conda-meta/nccl-2.21.5.1-h0_0.json: {text: '{"files": ["lib/libnccl.so.2"]}'}
    /env/lib/libnccl.so.2: {cut: 100}
    /micro/conda-meta/history: {text: "==> 2026-01-01 <==\n# cmd: /usr/bin/micromamba create -p /micro\n"}
    /pixi/conda-meta/pixi: file
  env: {CONDA_PREFIX: /env}
  runs:
    - {run: find curand, error: not-found, causes: package-incomplete package=libcurand, fix: "conda install -c conda-forge --force-reinstall 'libcurand==10.3.5.147'"}
    - {run: find nccl, error: not-found, no_causes: package-incomplete, fix: "--force-reinstall 'nccl==2.21.5.1'"}
    - {run: doctor, exit: 1, problems: [error damaged-package, error damaged], fix: "'nccl==2.21.5.1'"}
    - {run: find curand, env: {CONDA_PREFIX: /micro}, error: not-found, fix: micromamba install}
    - {run: find curand, env: {CONDA_PREFIX: /pixi}, error: not-found, fix: pixi reinstall}

- name: files that only builds need may have been removed on purpose
  files:
    /sp/nvidia_nccl_cu12-2.26.2.dist-info/RECORD: {text: "nvidia/nccl/lib/libnccl.so.2,,\nnvidia/nccl/include/nccl.h,,\n"}
    /sp/nvidia/nccl/lib/libnccl.so.2: lib
    /sp/nvidia_curand_cu12-10.3.5.147.dist-info/RECORD: {text: "no record\n,\n,,\n"}
  env: {PYTHONPATH: /sp}
  runs:
    - {run: doctor, problems: warning damaged-package}
    - {run: find nccl, version: 2.26.2}
    - {run: find curand, error: not-found, no_causes: package-incomplete}

- name: of two wheels with one file, its size tells the owner
  files:
    /sp/nvidia/nccl/lib/libnccl.so.2: {pad: 100000}
    /sp/nvidia_nccl_cu12-2.26.2.dist-info/RECORD: {text: "nvidia/nccl/lib/libnccl.so.2,sha256=a,99999\n"}
    /sp/nvidia_nccl_cu11-2.21.5.dist-info/RECORD: {text: "nvidia/nccl/lib/libnccl.so.2,sha256=b,100000\n"}
    /sp/nvidia/cuda_runtime/lib/libcudart.so.12: lib
    /sp/torch-2.7.0+cu126.dist-info/RECORD: file
  env: {PYTHONPATH: /sp}
  runs:
    - {run: find nccl, version: 2.21.5, cuda: "11", warnings: preference-dropped}
    - {run: find cudart nccl, error: conflict, causes: other-major}
    - run: doctor
      problems: warning overlapping-packages
      causes: packages-overlap package=nvidia-nccl-cu11 other=nvidia-nccl-cu12 owner=nvidia-nccl-cu11
      fix: pip uninstall -y nvidia-nccl-cu11; then pip install --force-reinstall --no-deps 'nvidia-nccl-cu12==2.26.2'

- name: a file that is neither wheel's has no version
  files:
    /sp/nvidia_nccl_cu12-2.26.2.dist-info/RECORD: {text: "nvidia/nccl/lib/libnccl.so.2,sha256=a,1\n"}
    /sp/nvidia_nccl_cu13-2.27.7.dist-info/RECORD: {text: "nvidia/nccl/lib/libnccl.so.2,sha256=b,2\n"}
    /sp/nvidia/nccl/lib/libnccl.so.2: lib
  env: {PYTHONPATH: /sp}
  runs:
    - {run: find nccl, version: unknown, cuda: unknown}
    - {run: doctor, problems: warning overlapping-packages, lacks: the file there}

- name: a hint follows the environment's major and installer
  files:
    /{venv,uv}/lib/python3.12/site-packages/nvidia_{cublas,curand}_cu12-1.0.dist-info/RECORD: file
    /{venv,uv}/lib/python3.12/site-packages/nvidia_nccl_cu11-1.0.dist-info/RECORD: file
    /venv/pyvenv.cfg: {text: "include-system-site-packages = false\n"}
    /uv/pyvenv.cfg: {text: "home = /usr/bin\nuv = 0.9.0\ninclude-system-site-packages = false\n"}
    /conda/conda-meta/cuda-version-12.4-h0_3.json: file
    /old/torch-2.1.0+cu118.dist-info/RECORD: file
  runs:
    - {run: find cudnn, env: {VIRTUAL_ENV: /venv}, error: not-found, fix: pip install nvidia-cudnn-cu12, lacks: conda install}
    - {run: find cudnn, env: {VIRTUAL_ENV: /uv}, error: not-found, fix: uv pip install nvidia-cudnn-cu12}
    - {run: find cudnn, env: {PYTHONPATH: /old}, error: not-found, fix: nvidia-cudnn-cu11}
    - {run: find cudnn, env: {CONDA_PREFIX: /conda}, error: not-found, fix: conda install -c conda-forge cudnn, lacks: pip install}
    - {run: find nvinfer, env: {CONDA_PREFIX: /conda}, error: not-found, fix: pip install tensorrt-cu12-libs}
    - {run: find cudnn, error: not-found, fix: [conda install, nvidia-cudnn-cu13]}

- name: a Debian package that is recorded and gone
  linux_host: dpkg's records have a colon in their names
  files:
    /var/lib/dpkg/info/libcublas-12-4.list: {text: "/.\n/usr\n/usr/local/cuda-12.4/lib64/libcublasLt.so.12\n/usr/share/doc/libcublas-12-4/copyright\n"}
    /var/lib/dpkg/info/libnccl2:amd64.list: {text: "/usr/lib64/libnccl.so.2\n/usr/share/doc/libnccl2/copyright\n"}
    /usr/lib64/libnccl.so.2: lib
  runs:
    - {run: find cublasLt, error: not-found, causes: package-incomplete package=libcublas-12-4, fix: apt-get install --reinstall libcublas-12-4}
    - {run: doctor, exit: 1, problems: error damaged-package}
