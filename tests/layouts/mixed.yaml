- name: the environment's major wins over the cache's, either way round
  target: linux-x86_64
  files:
    /{env12/lib,sys12}/{libnvrtc.so.12,libnvrtc-builtins.so.12.4}: lib
    /{env13/lib,sys13}/{libnvrtc.so.13,libnvrtc-builtins.so.13.0}: lib
  cache: [/sys13/libnvrtc.so.13, /sys12/libnvrtc.so.12]
  runs:
    - {run: find nvrtc, env: {CONDA_PREFIX: /env12}, paths: /env12/lib/libnvrtc.so.12}
    - {run: find nvrtc, env: {CONDA_PREFIX: /env13}, paths: /env13/lib/libnvrtc.so.13}
    - {run: find nvrtc, env: {CONDA_PREFIX: /env13, NVFIND_CUDA: "12"}, paths: /sys12/libnvrtc.so.12}
    - {run: find nvrtc --cuda 13, env: {CONDA_PREFIX: /env12, NVFIND_CUDA: "12"}, paths: /sys13/libnvrtc.so.13}

- name: a dependency that lacks a versioned symbol is passed, or is a conflict
  live: true
  files:
    /env/lib/libnvJitLink.so.12.1.105: {link: libnvJitLink.so.12, exports: complete_12_1@libnvJitLink.so.12}
    /env/conda-meta: dir
    /cuda/lib64/libnvJitLink.so.12: {exports: [complete_12_1@libnvJitLink.so.12, complete_12_4@libnvJitLink.so.12]}
    /{cuda,alone}/lib64/libcusparse.so.12: {imports: {libnvJitLink.so.12: complete_12_4@libnvJitLink.so.12}}
    /alone/version.json: {text: '{"cuda": {"version": "12.4.1"}}'}
  env: {CONDA_PREFIX: $T/env, CUDA_HOME: $T/cuda}
  runs:
    - {run: load cusparse, loads: [/cuda/lib64/libnvJitLink.so.12, /cuda/lib64/libcusparse.so.12]}
    - {run: load nvJitLink cusparse, paths: [/cuda/lib64/libnvJitLink.so.12, /cuda/lib64/libcusparse.so.12]}
    - run: load cusparse
      env: {CUDA_HOME: $T/alone}
      error: conflict
      causes: missing-symbol path=/alone/lib64/libcusparse.so.12 symbol=complete_12_4 other=/env/lib/libnvJitLink.so.12
      fix: "'libnvjitlink>=12.4'"
      loads: []
    - run: load cusparse
      env: {LD_PRELOAD: $T/env/lib/libnvJitLink.so.12}
      error: conflict
      causes: missing-symbol symbol=complete_12_4 other_via=already loaded
      loads: /env/lib/libnvJitLink.so.12
    - {run: doctor, problems: warning conflict, causes: [hides-fitting path=/env/lib/libnvJitLink.so.12, missing-symbol symbol=complete_12_4]}
    - {run: doctor, env: {CUDA_HOME: $T/alone}, exit: 1, problems: error conflict, causes: missing-symbol symbol=complete_12_4}

- name: weak and unversioned imports never refuse, and any dependency may supply a symbol
  live: true
  files:
    /env/lib/libnvJitLink.so.12: {exports: old@V}
    /weak/lib/libcusparse.so.12: {imports: {libnvJitLink.so.12: [old@V, "?new@V"]}}
    /plain/lib/libcusparse.so.12: {imports: {libnvJitLink.so.12: new}}
    /moved/lib/libcusparse.so.12: {imports: {libnvJitLink.so.12: new@V}, needs: libcudart.so.12}
    /moved/lib/libcudart.so.12: {exports: new@V}
    /version/lib/libcusparse.so.12: {imports: {libnvJitLink.so.12: old@W}}
  env: {CONDA_PREFIX: $T/env}
  runs:
    - {run: load cusparse --prefix $T/weak, paths: /weak/lib/libcusparse.so.12}
    - {run: find cusparse --prefix $T/plain, paths: /plain/lib/libcusparse.so.12}
    - {run: load cusparse --prefix $T/moved, paths: /moved/lib/libcusparse.so.12}
    - {run: load cusparse --prefix $T/version, error: conflict}

- name: the needed name picks the dependency
  files:
    /sp/nvidia/cu13/lib/libnvJitLink.so.13: lib
    /sp/nvidia/nvjitlink/lib/libnvJitLink.so.12: lib
    /sp/nvidia/cusparse/lib/libcusparse.so.12: {needs: libnvJitLink.so.12}
  runs:
    - run: plan cusparse --site-packages /sp
      plan: [/sp/nvidia/nvjitlink/lib/libnvJitLink.so.12, /sp/nvidia/cusparse/lib/libcusparse.so.12]
      cuda: "12"

- name: one call has one CUDA major, and requests count from left to right
  linux_host: its fix is for sh
  files:
    /sp/nvidia/cu13/lib/libcudart.so.13: lib
    /sp/nvidia/cufft/lib/libcufft.so.11: lib
    /cuda/lib64/{libcudart.so.12,libcublas.so.12,libcublasLt.so.12,libcufft.so.12}: lib
    /cuda/lib64/libnvjpeg.so.13: lib
  env: {PYTHONPATH: /sp, CUDA_HOME: /cuda}
  runs:
    - {run: find cudart, paths: /sp/nvidia/cu13/lib/libcudart.so.13, warnings: toolkit-passed-over}
    - {run: find cudart cublas, paths: [/cuda/lib64/libcudart.so.12, /cuda/lib64/libcublas.so.12]}
    - {run: find cudart cufft, cuda: ["13", "13"], warnings: toolkit-passed-over}
    - {run: find cufft cudart, cuda: ["12", "12"], warnings: toolkit-passed-over}
    - {run: find cublas nvjpeg, error: conflict, causes: other-major path=/cuda/lib64/libnvjpeg.so.13 other=/cuda/lib64/libcublas.so.12}
    - {run: find cublas nvjpeg nccl, error: not-found, causes: not-found requests=nccl}
    - {run: find cublas --cuda 13, error: conflict}
    - {run: doctor, problems: warning toolkit-passed-over, lacks: NVFIND_CUDA, says: shadows /cuda}
    - {run: doctor, env: {NVFIND_CUDA: "13"}, problems: warning toolkit-passed-over}
    - {run: doctor, env: {NVFIND_CUDA: "11"}, exit: 1, problems: error conflict,
       unmended: that major has hidden the warning about CUDA_HOME}
    - {run: find cublas nccl, error: not-found, fix: pip install nvidia-nccl-cu12}
    - {run: find nvJitLink --cuda 11, error: not-found, fix: does not exist for CUDA 11}

- name: headers follow the library's major
  files:
    /sp/nvidia/cu13/include/cuda_runtime.h: file
    /cuda/lib64/{libnvrtc.so.12,libnvrtc-builtins.so.12.4}: lib
    /cuda/include/cuda_runtime.h: file
    /cuda/include/cuda.h: {text: "#define CUDA_VERSION 12040\n"}
  runs:
    - run: find nvrtc headers:cudart --site-packages /sp
      env: {CUDA_HOME: /cuda}
      paths: [/cuda/lib64/libnvrtc.so.12, /cuda/include]
      cuda: ["12.4", "12.4"]

- name: an archive follows the library's installation, or else its minor
  files:
    /{sp,bare,same}/nvidia/cu13/lib/libcudadevrt.a: file
    /sp/nvidia_cuda_runtime-13.1.80.dist-info: dir
    /same/nvidia_cuda_runtime-13.0.96.dist-info: dir
    /{cuda,part}/lib64/libnvJitLink.so.13: lib
    /{cuda,part}/version.json: {text: '{"cuda": {"version": "13.0.2"}}'}
    /cuda/lib64/libcudadevrt.a: file
  env: {CUDA_HOME: /cuda}
  runs:
    - run: find nvJitLink static:cudadevrt --site-packages /sp
      paths: [/cuda/lib64/libnvJitLink.so.13, /cuda/lib64/libcudadevrt.a]
      warnings: preference-applied
    - run: find nvJitLink static:cudadevrt --site-packages /bare
      paths: [/cuda/lib64/libnvJitLink.so.13, /cuda/lib64/libcudadevrt.a]
      warnings: preference-applied
    - run: find nvJitLink static:cudadevrt --site-packages /sp --site-packages /same
      env: {CUDA_HOME: /part}
      paths: [/part/lib64/libnvJitLink.so.13, /same/nvidia/cu13/lib/libcudadevrt.a]
      warnings: preference-applied
    - {run: find nvJitLink static:cudadevrt --site-packages /sp, env: {CUDA_HOME: /part}, warnings: preference-dropped}
    - run: find nvJitLink static:cudadevrt --prefix /sp/nvidia/cu13
      paths: [/cuda/lib64/libnvJitLink.so.13, /sp/nvidia/cu13/lib/libcudadevrt.a]
      warnings: [preference-dropped, toolkit-passed-over]

- name: cuBLAS and cuBLASLt come from one directory
  linux_host: its fix is for sh
  files:
    /env/lib/libcublasLt.so.12: lib
    /{cuda,lone}/lib64/libcublas.so.12: {needs: libcublasLt.so.12}
    /cuda/lib64/libcublasLt.so.12: lib
  env: {CONDA_PREFIX: /env, CUDA_HOME: /cuda}
  runs:
    - {run: plan cublas, plan: [/cuda/lib64/libcublasLt.so.12, /cuda/lib64/libcublas.so.12]}
    - {run: find cublasLt cublas, paths: [/cuda/lib64/libcublasLt.so.12, /cuda/lib64/libcublas.so.12]}
    - {run: find cublasLt, paths: /env/lib/libcublasLt.so.12}
    - {run: doctor, env: {CONDA_PREFIX: "", LD_LIBRARY_PATH: /env/lib}, problems: warning conflict, fix: unset LD_LIBRARY_PATH}
    - {run: find cublas, env: {CUDA_HOME: /lone}, error: conflict, causes: not-together request=cublasLt}

- name: a required dependency that is nowhere
  files:
    /cuda/lib64/libcutensor.so.2: lib
  runs:
    - {run: find cutensor, env: {CUDA_HOME: /cuda}, error: not-found, causes: need-not-found request=cublasLt}

- name: versions come from names, records and headers, and are otherwise unknown
  files:
    /env/conda-meta/{cuda-version-12.4-h3060b56_3,libcurand-10.3.5.147-h1_2,libcurand-dev-10.3.5.9-h1_2}.json: file
    /env/lib/libcublasLt.so.12.4.5.8: {link: libcublasLt.so.12}
    /env/lib/libcurand.so.10: lib
    /env/lib/libnvJitLink.so.12.1.105: {link: libnvJitLink.so.12}
    /env/lib/libcufft.so.12: lib
    /env/include/cutlass/cutlass.h: file
    /env/include/nccl.h: {text: "#define NCCL_MAJOR 2\n#define NCCL_MINOR 27\n#  define NCCL_PATCH 3\r\n"}
    /sp/nvidia/nccl/lib/libnccl.so.2: lib
    /sp/nvidia_nccl_cu12-2.21.5.dist-info: dir
    /both/nvidia/nccl/lib/libnccl.so.2: lib
    /both/nvidia_nccl_cu{12-2.21.5,13-2.28.9}.dist-info: dir
    /{plain,opt/cuda-12.10,json}/lib64/{libcurand.so.10,libcusparse.so.12}: lib
    /json/version.json: {text: '{"cuda": {"version": "12.6.2"}, "libcurand": {"version": "10.3.7.77"}}'}
  runs:
    - {run: find cublasLt curand, env: {CONDA_PREFIX: /env}, version: [12.4.5.8, 10.3.5.147], cuda: ["12.4", "12.4"]}
    - {run: find nvJitLink cutlass, env: {CONDA_PREFIX: /env}, version: [12.1.105, unknown], cuda: ["12.1", unknown]}
    - {run: find cufft, env: {CONDA_PREFIX: /env}, version: unknown, cuda: "13", warnings: preference-dropped}
    - {run: find headers:nccl, env: {CONDA_PREFIX: /env}, version: 2.27.3}
    - {run: find nvJitLink --cuda 12.4, env: {CONDA_PREFIX: /env}, error: conflict}
    - {run: find nccl --site-packages /sp, version: 2.21.5, cuda: "12"}
    - {run: find nccl --site-packages /sp --cuda 13, error: conflict}
    - {run: find nccl --site-packages /both --cuda 13, version: unknown, cuda: unknown}
    - {run: find curand --cuda 11.8, env: {CUDA_HOME: /plain}, version: unknown, cuda: unknown}
    - {run: find curand --cuda 12.10, env: {CUDA_HOME: /opt/cuda-12.10}, cuda: "12.10"}
    - {run: find curand --cuda 12.1, env: {CUDA_HOME: /opt/cuda-12.10}, error: conflict}
    - {run: find curand, env: {CUDA_HOME: /json}, version: 10.3.7.77, cuda: "12.6"}

- name: a shared prefix's toolkit says nothing of other products in it
  target: linux-x86_64
  files:
    /usr/include/cuda.h: {text: "#define CUDA_VERSION 11080\n"}
    /usr/lib/x86_64-linux-gnu/{libnccl.so.2,libcurand.so.10}: lib
  runs:
    - {run: find nccl curand, cuda: [unknown, "11.8"]}

- name: a prefix that is passed over is a warning
  files:
    /own/lib/libcublasLt.so.12: lib
    /cut/lib/libcublasLt.so.12: {cut: 3000}
    /usr/local/cuda/lib64/{libcublasLt.so.13,libcudart.so.13}: lib
    /usr/local/cuda/include/cublasLt.h: file
    /usr/local/cuda/version.txt: {text: CUDA Version 13.0.1}
    /cuda-12.4/include/cuda_runtime.h: empty
    /void/lib: dir
  runs:
    - {run: find cublasLt --prefix /own, paths: /own/lib/libcublasLt.so.12}
    - {run: find cublasLt cudart --prefix /own, cuda: ["13.0", "13.0"], warnings: prefix-passed-over}
    - {run: find cublasLt --prefix /cut, warnings: prefix-passed-over, causes: segments-cut-short other=/cut/lib/libcublasLt.so.12}
    - {run: find cublasLt --prefix /own --cuda 13, paths: /usr/local/cuda/lib64/libcublasLt.so.13}
    - {run: doctor --prefix /own, problems: []}
    - run: doctor --prefix /void
      env: {CUDA_HOME: /void}
      causes: variable-barren root=/void variable=CUDA_HOME
    - {run: doctor --prefix /cuda-12.4, exit: 1, fix: nvidia-cuda-runtime-cu12}
    - {run: doctor --prefix /void, causes: variable-barren root=/void variable=prefix}
