- name: a file outside the range is refused, and the search goes on
  files:
    /a/lib/libnccl.so.2.9.9: {link: libnccl.so.2}
    /b/lib/libnccl.so.2.21.5: {link: libnccl.so.2}
    /c/lib/libnccl.so.2.27.3: {link: libnccl.so.2}
  env: {NVFIND_PREFIX: /a, NCCL_HOME: /b, CUDA_HOME: /c}
  runs:
    - {run: find nccl>=2.10, version: 2.21.5}
    - {run: [find, " NCCL >= 2.10 , != 2.21.5 "], version: 2.27.3}
    - {run: [find, "library:nccl (==2.27.*)"], version: 2.27.3}
    - {run: find nccl~=2.21.0 nccl<3, version: [2.21.5, 2.21.5]}
    - {run: explain nccl>2.21.5, version: 2.27.3, causes: other-version path=/b/lib/libnccl.so.2 version=2.21.5}
    - run: [find, "nccl>=2.28,<3"]
      error: not-found
      causes:
        - other-version path=/a/lib/libnccl.so.2 version=2.9.9
        - other-version path=/b/lib/libnccl.so.2 version=2.21.5
        - other-version path=/c/lib/libnccl.so.2 version=2.27.3
      fix: ["pip install 'nvidia-nccl-cu13>=2.28,<3'", "conda-forge 'nccl>=2.28,<3'"]
    - {run: find nccl>=2.10, env: {NVFIND_PIN_NCCL: /a}, error: not-found, steps: unset NVFIND_PIN_NCCL}
    - {run: flags nccl>2.22 --libs, paths: /c/lib/libnccl.so.2}

- name: a malformed range is a usage error that points at the place
  files: {/a: dir}
  runs:
    - {run: find cudnn>=9.x, error: usage, causes: bad-range column=9, says: "  cudnn>=9.x\n          ^"}
    - {run: find cudnn=9, error: usage, causes: bad-range column=6}
    - {run: [find, "cudnn 9.3"], error: usage, causes: bad-range column=7}
    - {run: [find, "cudnn>=9,"], error: usage, causes: bad-range column=10}
    - {run: find cudnn~=9, error: usage, causes: bad-range column=8}
    - {run: find cudnn>=9.*, error: usage, causes: bad-range column=9}
    - {run: find cudnn>=99999999999, error: usage, causes: bad-range column=8}
    - {run: find >=9, error: usage, causes: no-name}

- name: partial knowledge counts, and what cannot be told comes last
  files:
    /a/lib/{libnvinfer.so.8,libnvinfer.so.10}: lib
    /a/lib/{libnccl.so.2,libcudart.so.12}: lib
    /b/lib/libnvinfer.so.10.3.0: {link: libnvinfer.so.10}
  env: {NVFIND_PREFIX: /a, CUDA_HOME: /b}
  runs:
    - {run: find nvinfer>=10, paths: /a/lib/libnvinfer.so.10}
    - {run: find nvinfer<10, paths: /a/lib/libnvinfer.so.8}
    - {run: find nvinfer>=11, error: not-found, causes: other-version version=8.*}
    - {run: find nvinfer>=10.2, paths: /b/lib/libnvinfer.so.10, warnings: prefix-passed-over}
    - {run: find nvinfer>=10.4, paths: /a/lib/libnvinfer.so.10, warnings: version-unknown}
    - {run: find nccl>=2.20, paths: /a/lib/libnccl.so.2, warnings: version-unknown}
    - {run: find nccl<2, error: not-found, causes: other-version version=2.*}
    - {run: find cudart>=13, error: not-found, fix: "'nvidia-cuda-runtime>=13'"}
    - {run: find cudart<12, error: not-found, fix: "'nvidia-cuda-runtime-cu11<12'"}

- name: a range means the packages' numbering
  files:
    /env/lib/libcupti.so.2026.1.0: {link: libcupti.so.13}
    /env/include/cupti.h: file
    /env/conda-meta/{cuda-cupti,cuda-cupti-dev}-13.2.23-0.json: file
    /env/lib/libnccl.so.2.27.3: {link: libnccl.so.2}
    /env/conda-meta/nccl-2.27.3.1-0.json: file
  env: {CONDA_PREFIX: /env}
  runs:
    - {run: find cupti~=13.2 headers:cupti~=13.2, version: [2026.1.0, 13.2.23]}
    - {run: find cupti>=2026, error: not-found, causes: other-version version=13.2.23}
    - {run: find nccl==2.27.3 nccl==2.27.3.1, version: [2.27.3, 2.27.3]}
    - {run: find nccl==2.27.3.2, error: not-found}

- name: a version macro may stand for another
  files:
    /a/include/NvInfer.h: file
    /a/include/NvInferVersion.h:
      text: |
        #define OWN_MAJOR 10
        #define OWN_MINOR 14
        #define NV_TENSORRT_MAJOR OWN_MAJOR // A comment
        #define NV_TENSORRT_MINOR (OWN_MINOR)
        #define NV_TENSORRT_PATCH 1
    /b/include/NvInfer.h: file
    /b/include/NvInferVersion.h: {text: "#define NV_TENSORRT_MAJOR LOOP\n#define LOOP NV_TENSORRT_MAJOR\n"}
  runs:
    - {run: find headers:nvinfer --prefix /a, version: 10.14.1}
    - {run: find headers:nvinfer --prefix /b, version: unknown}

- name: a conda package for one target has the version if it is installed alone
  files:
    /{one,both,other}/include/cuda/std/version: file
    /{one,both}/conda-meta/cuda-cccl_linux-64-12.9.27-0.json: file
    /both/conda-meta/cuda-cccl-12.8.90-0.json: file
    /other/conda-meta/{cuda-cccl-extra-1.0-0,cuda-cccl2-1.0-0,cuda-cccl_docs-all-1.0-0}.json: file
  runs:
    - {run: find cccl, env: {CONDA_PREFIX: /one}, version: 12.9.27}
    - {run: find cccl, env: {CONDA_PREFIX: /both}, version: 12.8.90}
    - {run: find cccl, env: {CONDA_PREFIX: /other}, version: unknown}

- name: a toolkit's manifest has one version for what conda splits
  files:
    /tk/version.json: {text: '{"cuda": {"version": "12.6.3"}, "cuda_nvcc": {"version": "12.6.85"}}'}
    /tk/nvvm/libdevice/libdevice.10.bc: file
    /tk/include/{crt/host_config.h,nvrtc.h}: file
  env: {CUDA_HOME: /tk}
  runs:
    - {run: find device crt headers:nvrtc, version: [12.6.85, 12.6.85, unknown]}

- name: wheels that depend on one another tell the version if they agree
  files:
    /{same,differ}/tensorrt_libs/libnvinfer.so.10: lib
    /{same,differ}/tensorrt_cu12_libs-10.0.1.dist-info: dir
    /same/{tensorrt_cu12,tensorrt_libs}-10.0.1.dist-info: dir
    /differ/tensorrt_cu12-10.3.0.dist-info: dir
  runs:
    - {run: find nvinfer, env: {PYTHONPATH: /same}, version: 10.0.1, cuda: "12"}
    - {run: find nvinfer, env: {PYTHONPATH: /differ}, version: unknown, cuda: "12"}

- name: a wheel's name stands for its library, and a conda package's for its kind
  files:
    /a/lib/libnvshmem_host.so.3: lib
    /a/include/nvshmem.h: file
  env: {NVFIND_PREFIX: /a}
  runs:
    - {run: find nvidia-nvshmem-cu12 libnvshmem3, paths: [/a/lib/libnvshmem_host.so.3, /a/lib/libnvshmem_host.so.3]}
    - {run: find libnvshmem-dev headers:nvshmem, paths: [/a/include, /a/include]}

- name: a file's name is a request for that name only
  files:
    /a/lib/{libcudart.so.13,libcudart.so.12,libcudart_static.a,libcublasLt.so.12}: lib
    /a/lib/libcudnn.so.9.3.0: {link: libcudnn.so.9}
    /a/lib/libcudnn_{ops,graph,cnn,adv,heuristic,engines_precompiled,engines_runtime_compiled}.so.9: lib
    /a/lib/libnvidia-ml.so.1: lib
    /a/include/cuda_runtime.h: file
  env: {LD_LIBRARY_PATH: /a/lib, NVFIND_PREFIX: /a}
  runs:
    - {run: find libcudart.so.12, paths: /a/lib/libcudart.so.12}
    - {run: [find, "libcudart.so.12:"], paths: /a/lib/libcudart.so.12}
    - {run: find libcudart.so libnvidia-ml.so.1, paths: [/a/lib/libcudart.so.13, /a/lib/libnvidia-ml.so.1]}
    - {run: find libcudart_static.a cuda_runtime.h, paths: [/a/lib/libcudart_static.a, /a/include]}
    - {run: find libcudnn.so.9.3.0 libcudnn_ops.so.9, paths: [/a/lib/libcudnn.so.9, /a/lib/libcudnn_ops.so.9]}
    - {run: find libcudart.so.11.0, error: not-found, causes: other-name asked=libcudart.so.11.0, fix: nvidia-cuda-runtime-cu11}
    - {run: find libcudnn.so.8, error: not-found, fix: "'cudnn==8.*'"}
    - {run: find libcudart.so.99, error: unknown-name, causes: unknown-name meant=cudart}

- name: a DLL's name is a request in any letter case
  target: windows-x86_64
  files:
    /tk/bin/{cudart64_13.dll,cudart64_12.dll}: lib
  runs:
    - {run: 'find CUDART64_12.DLL --prefix C:\tk', paths: /tk/bin/cudart64_12.dll}

- name: aliases and the names of packages are requests
  files:
    /a/lib/{libcudart.so.13,libcudart.so.12,libnvinfer.so.10,libcublas.so.12,libcublasLt.so.12}: lib
    /a/include/cuda_runtime.h: file
  env: {NVFIND_PREFIX: /a}
  runs:
    - {run: find TensorRT>=10 cuda-runtime, paths: [/a/lib/libnvinfer.so.10, /a/lib/libcudart.so.13]}
    - {run: find nvidia-cuda-runtime-cu12 nvidia_cublas_cu12, paths: [/a/lib/libcudart.so.12, /a/lib/libcublas.so.12]}
    - {run: find cuda-cudart-dev headers:cuda-runtime, paths: [/a/include, /a/include]}
    - {run: find nvidia-cublas-cu11, error: not-found, causes: other-package asked=11, fix: nvidia-cublas-cu11}

- name: the toolkit that the user has named is not passed over in silence
  files:
    /apps/cuda/12.4/lib64/{libnvrtc.so.12,libnvrtc-builtins.so.12.4}: lib
    /apps/cuda/13.0/lib64/{libnvrtc.so.13,libnvrtc-builtins.so.13.0,libcublas.so.13,libcublasLt.so.13}: lib
    /usr/local/cuda: -> /apps/cuda/13.0
    /sp/nvidia/cu13/lib/{libnvrtc.so.13,libnvrtc-builtins.so.13.0}: lib
  env: {CUDA_HOME: /apps/cuda/12.4, LD_LIBRARY_PATH: /apps/cuda/12.4/lib64}
  runs:
    - {run: find nvrtc, cuda: "12.4"}
    - {run: find cublas, cuda: "13.0"}
    - run: find nvrtc cublas
      cuda: ["13.0", "13.0"]
      warnings: toolkit-passed-over
      causes: other-major variable=CUDA_HOME toolkit_cuda=12.4
      fix: --cuda 12.4
    - {run: find nvrtc, env: {PYTHONPATH: /sp}, warnings: toolkit-passed-over, causes: earlier-place via=site-packages, fix: NVFIND_PREFIX}
    - {run: doctor, env: {PYTHONPATH: /sp}, problems: warning toolkit-passed-over}
    - {run: doctor, problems: []}
