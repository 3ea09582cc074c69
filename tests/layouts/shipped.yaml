- name: what a file names in its strings is judged if it is there, and no error if it is not
  linux_host: it has Linux programs
  files:
    /app: {program: true, needs: libcudart.so.12, strings: [libnvrtc.so.13, libnvrtc.so.12, libnccl.so.2, "libcurand.so.%d", "no libcufft.so.11 here"]}
    /guesses: {program: true, needs: libcudart.so.12, strings: [libnvJitLink.so.12, libnvJitLink.so]}
    /l/{libcudart.so.12,libnvrtc.so.13,libnvJitLink.so.13}: lib
    /l/libnvJitLink.so: -> libnvJitLink.so.13
    /broken/libnccl.so.2: {cut: 3000}
    /good/libcurand.so.10: lib
  env: {LD_LIBRARY_PATH: "/good:/l"}
  runs:
    - run: check /app
      problems: []
      says: ["libnccl.so.2  may open; not found", "libnvrtc.so.12  may open; not found", "/good/libcurand.so.10 (may open; "]
      lacks: [cufft, libnvrtc.so.13]
      causes: absent-unjudged
    - {run: check /app, env: {LD_LIBRARY_PATH: "/broken:/l"}, exit: 1, problems: error damaged}
    - {run: check /guesses, problems: warning mixed-majors}
    - {run: scan $T/app, says: ["They may also open", libnccl.so.2]}
    - {run: scan $T/app --format pip, out: nvidia-cuda-runtime-cu12==12.*}

- name: a package that is linked against nothing may open what it requires
  linux_host: it has Linux programs
  files:
    /sp/jax-0.10.2.dist-info/RECORD: {text: "jax/__init__.py,,\n"}
    /sp/jax_cuda12_plugin-0.10.2.dist-info/top_level.txt: {text: "jax_cuda12_plugin\n"}
    /sp/jax_cuda12_plugin-0.10.2.dist-info/METADATA:
      text: |
        Requires-Dist: nvidia-nccl-cu12>=2.18.1; sys_platform == "linux" and extra == "with-cuda"
        Requires-Dist: nvidia-cufft-cu12>=11.0.2.54; sys_platform == "linux" and extra == "with-cuda"
        Requires-Dist: nvidia-curand-cu12; extra == "with-cuda"
    /sp/jax_cuda12_plugin/{__init__.py}: file
    /sp/jax_cuda12_plugin/_solver.so: {strings: libnvvm.so.4}
    /sp/nvidia_nccl_cu12-2.27.5.dist-info: dir
    /sp/nvidia/nccl/lib/libnccl.so.2: lib
    /usr/local/cuda-13.0/lib64/{libnccl.so.2,libcurand.so.10,libnvvm.so.4}: lib
  env: {PYTHONPATH: /sp}
  runs:
    - {run: check jax, problems: [], says: [/sp/nvidia/nccl/lib/libnccl.so.2, "libcufft.so.11  may open; not found"]}
    # The package takes its wheel whatever the path has, and was not told to bring a cuRAND.
    - {run: check jax, env: {LD_LIBRARY_PATH: /usr/local/cuda-13.0/lib64}, problems: warning mixed-majors, fix: nvidia-curand-cu12, lacks: libnvvm}

- name: a package that misses one library loads all its wheels first
  target: linux-x86_64
  linux_host: it has Linux programs
  files:
    /sp/torch-2.10.0.dist-info/RECORD: {text: "torch/__init__.py,,\ntorch/lib/libtorch_cuda.so,,\ntorch/lib/liblinalg.so,,\n"}
    /sp/{torch,acme}/__init__.py: file
    /sp/torch/lib/libtorch_cuda.so: {needs: libcudart.so.12}
    /sp/torch/lib/liblinalg.so: {needs: libcurand.so.10}
    /sp/acme/core.so: {needs: [libcurand.so.10, libcudart.so.12]}
    /sp/nvidia/cuda_runtime/lib/libcudart.so.12: lib
    /sp/nvidia/curand/lib/libcurand.so.10: lib
    /usr/local/cuda-13.0/lib64/libcurand.so.10: lib
  cache: /usr/local/cuda-13.0/lib64/libcurand.so.10
  env: {PYTHONPATH: /sp}
  runs:
    - {run: check torch, problems: [], says: /sp/nvidia/curand/lib, lacks: cuda-13.0}
    - {run: check acme, problems: [], says: /sp/nvidia/curand/lib, lacks: cuda-13.0}

- name: a framework's optional library is no error, and a library that only comes along is none either
  linux_host: it has Linux programs
  files:
    /site-packages/cupy_cuda12x-13.4.1.dist-info/RECORD: {text: "cupy/__init__.py,,\ncupy/blas.so,,\ncupy/a_tensor.so,,\ncupy/a_nccl.so,,\n"}
    /site-packages/cupy/blas.so: {needs: libcublasLt.so.12}
    /site-packages/cupy/a_tensor.so: {needs: libcutensor.so.2}
    /site-packages/cupy/a_nccl.so: {needs: libnccl.so.2}
    /site-packages/nvidia/cufile/lib/libcufile_rdma.so.1: {needs: libmlx5.so.1}
    /l/libcublasLt.so.12: lib
    /usr/local/cuda-13.0/lib64/libnccl.so.2: lib
  env: {PYTHONPATH: /site-packages, LD_LIBRARY_PATH: /l}
  runs:
    - {run: check cupy, problems: [], causes: absent-unjudged}
    - {run: check /site-packages, problems: warning unmet-need}
    - {run: check cupy, env: {LD_LIBRARY_PATH: "/l:/usr/local/cuda-13.0/lib64"}, problems: warning mixed-majors}
    - {run: check cupy, env: {LD_LIBRARY_PATH: /nothing}, exit: 1, problems: error not-found, causes: loader-misses name=libcublasLt.so.12}
    - {run: check /site-packages/cupy/a_tensor.so, exit: 1, problems: error not-found}
    - {run: doctor, problems: warning compiler-input, lacks: mlx5}

- name: renamed and static copies are listed, and clash with nothing
  linux_host: it has Linux programs
  files:
    /w/acme/core.so: {needs: [libcudart-1a2b3c4d.so.11.8.89, libcudart.so.12], runpath: $ORIGIN/../acme.libs}
    /w/acme.libs/{libcudart-1a2b3c4d.so.11.8.89,libcudart.so.12}: lib
    /lost.so: {needs: libcublas-0badf00d.so.12}
    /driver/libcuda-1a2b3c4d.so.550.54.15: lib
    /static:
      program: true
      strings: [CUDA driver version is insufficient for CUDA runtime version, cudaErrorInsufficientDriver, cuDevicePrimaryCtxRetain,
                cuKernelGetFunction, libcuda.so.1, libnvrtc.so.12, libnvrtc.so.13]
    /talks: {program: true, strings: [cudaErrorInsufficientDriver]}
  runs:
    - {run: check /w, problems: [], says: "(a renamed cudart, 11.8.89, CUDA 11.8, DT_RUNPATH"}
    - {run: check /lost.so, exit: 1, problems: error not-found, fix: reinstall the package}
    - {run: check /driver, problems: warning driver-shipped}
    - {run: check /static, problems: [], says: ["cudart  (CUDA 12, linked in statically)", libnvrtc.so.12, libcuda.so.1], lacks: libnvrtc.so.13}
    - {run: check /talks, problems: [], says: nothing asks}

- name: a stub is told by its contents, wherever it lies
  linux_host: it has Linux programs
  files:
    /app: {program: true, needs: libcuda.so.1}
    /copied/libcuda.so.1: {code: "int cuInit(void) { return 34; }"}
    /real/libcuda.so.1: {code: "int cuInit(void) { return 0; }"}
    /copied/libcurand.so.10: {strings: You are running using the stub version of curand}
  runs:
    - {run: find cuda, env: {LD_LIBRARY_PATH: "/copied:/real"}, paths: /real/libcuda.so.1}
    - {run: find curand, env: {LD_LIBRARY_PATH: /copied}, error: not-found, causes: is-stub}
    - {run: check /app, env: {LD_LIBRARY_PATH: "/copied:/real"}, exit: 1, problems: error stub}

- name: check takes a program on PATH and a frozen folder, and points a script to trace
  linux_host: it has Linux programs
  files:
    /bin/ffmpeg: {program: true, needs: libnppc.so.12}
    /bin/train: program
    /train.py: file
    /dist/app/app: {program: true}
    /dist/app/_internal/base_library.zip: file
    /dist/app/_internal/acme/core.so: {needs: libcudart.so.12}
    /dist/app/_internal/libcudart.so.12: lib
    /elsewhere/libcudart.so.12: {cut: 3000}
  env: {PATH: /bin, LD_LIBRARY_PATH: /elsewhere}
  runs:
    - {run: check ffmpeg, exit: 1, problems: error not-found, causes: loader-misses user=/bin/ffmpeg}
    - {run: check train, error: usage, causes: is-script, fix: nvfind trace -- /bin/train}
    - {run: check /train.py, error: usage, fix: nvfind trace -- python /train.py}
    - {run: check nothing, error: usage, causes: nothing-of-name}
    - {run: check /dist/app, problems: [], says: /dist/app/_internal/libcudart.so.12}
    - {run: check /dist/app/app, problems: [], says: /dist/app/_internal/libcudart.so.12}

- name: a symbol version that another library lacks stops the CUDA code too
  linux_host: it has Linux programs
  files:
    /app: {program: true, needs: libcudart.so.12, imports: {libother.so.1: [work@OTHER_2]}}
    /l/libcudart.so.12: lib
    /l/libother.so.1: {exports: [work@OTHER_1]}
  env: {LD_LIBRARY_PATH: /l}
  runs:
    - {run: check /app, exit: 1, problems: error conflict, causes: lacks-symbol symbol=OTHER_2, fix: upgrade libother.so.1}

- name: the system's file is not taken for an extra's, or as a last resort beside the package's wheel
  target: linux-x86_64
  linux_host: it has Linux programs
  files:
    /sp/acme-1.0.dist-info/RECORD: {text: "acme/core.so,,\n"}
    /sp/acme-1.0.dist-info/METADATA:
      text: |
        Name: acme
        Requires-Dist: nvidia-cuda-runtime-cu12
        Requires-Dist: nvidia-cuda-nvrtc-cu12
        Requires-Dist: nvidia-cuda-nvcc-cu12; extra == "compiler"
    /sp/acme/__init__.py: file
    /sp/{acme,silent}/core.so: {needs: libcudart.so.12, strings: [libnvrtc.so.12, libnvrtc.so]}
    /sp/silent/__init__.py: file
    /sp/nvidia/cuda_runtime/lib/libcudart.so.12: lib
    /sp/nvidia/cuda_nvrtc/lib/libnvrtc.so.12: lib
    /sp/nvidia/cuda_nvrtc/lib/libnvrtc-builtins.so.12.9: lib
    /usr/local/cuda-13.0/lib64/libnvrtc.so: {soname: libnvrtc.so.13}
    /usr/local/cuda-13.0/lib64/libnvvm.so.4: lib
  cache: [/usr/local/cuda-13.0/lib64/libnvrtc.so, /usr/local/cuda-13.0/lib64/libnvvm.so.4]
  env: {PYTHONPATH: /sp}
  runs:
    - {run: check acme, says: /sp/nvidia/cuda_nvrtc/lib/libnvrtc.so.12, lacks: cuda-13.0}
    - {run: check /sp/silent, problems: [], lacks: cuda-13.0}
