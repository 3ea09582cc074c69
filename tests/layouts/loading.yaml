- name: cutensorMp loads after its dependencies, from CUDA 12 wheels alone
  live: true
  files:
    /sp/cutensor/lib/libcutensorMp.so.2: {needs: [libcutensor.so.2, libcublasLt.so.12, libcudart.so.12, libnccl.so.2]}
    /sp/cutensor/lib/libcutensor.so.2: {needs: libcublasLt.so.12}
    /sp/nvidia/cublas/lib/libcublasLt.so.12: lib
    /sp/nvidia/cuda_runtime/lib/libcudart.so.12: lib
    /sp/nvidia/nccl/lib/libnccl.so.2: lib
  runs:
    - run: load cutensorMp --site-packages $T/sp
      cuda: "12"
      loads: &order
        - /sp/nvidia/cublas/lib/libcublasLt.so.12
        - /sp/cutensor/lib/libcutensor.so.2
        - /sp/nvidia/cuda_runtime/lib/libcudart.so.12
        - /sp/nvidia/nccl/lib/libnccl.so.2
        - /sp/cutensor/lib/libcutensorMp.so.2
    - {run: plan cutensorMp --site-packages $T/sp, plan: *order, loads: []}

- name: an entry dropped into a catalog directory is found and loaded
  live: true
  files:
    /catalog/acme.yaml:
      text: |
        format: 1
        platforms: [linux]
        roots: [$ACME_HOME, $T/opt/acme/*]
        library:
          linux: [libacme.so.2, libacme.so.1]
          windows: [acme64_2.dll]
          requires: [cudart]
        headers:
          marker: acme.h
    /opt/acme/{9.9,9.10}/lib/libacme.so.1: {needs: libcudart.so.12}
    /opt/acme/9.10/include/acme.h: file
    /home/lib64/libacme.so.2: lib
    /cuda/lib64/libcudart.so.12: lib
  env: {CUDA_HOME: $T/cuda}
  runs:
    - {run: load acme, error: unknown-name}
    - run: load acme headers:acme --catalog $T/catalog
      paths: [/opt/acme/9.10/lib/libacme.so.1, /opt/acme/9.10/include]
      via: [catalog-root, catalog-root]
      loads: [/cuda/lib64/libcudart.so.12, /opt/acme/9.10/lib/libacme.so.1]
    - {run: load acme --catalog $T/catalog, env: {ACME_HOME: $T/home}, paths: /home/lib64/libacme.so.2, via: ACME_HOME}

- name: a library that the process has is reused, and fixed
  live: true
  files:
    /{early,cuda/lib64}/libcudart.so.12: lib
    /cuda/lib64/libcufft.so.11: lib
    /sp/nvidia/cu13/lib/{libcudart.so.13,libcufft.so.12,libnvjpeg.so.13}: lib
  env: {LD_PRELOAD: $T/early/libcudart.so.12, CUDA_HOME: $T/cuda, PYTHONPATH: $T/sp}
  runs:
    - {run: load cudart, via: was-already-loaded-from-elsewhere, paths: /early/libcudart.so.12, loads: /early/libcudart.so.12}
    - {run: load cudart, env: {NVFIND_PIN_CUDART: $T/early}, via: was-already-loaded-from-elsewhere}
    - {run: load cudart, env: {NVFIND_PIN_CUDART: $T/cuda}, error: conflict, causes: pin-not-loaded variable=NVFIND_PIN_CUDART other=/early/libcudart.so.12}
    - {run: load cudart --cuda 13, error: conflict}
    - {run: load cufft, paths: /cuda/lib64/libcufft.so.11, warnings: preference-applied}
    - {run: load nvjpeg, paths: /sp/nvidia/cu13/lib/libnvjpeg.so.13, warnings: preference-dropped}
    - {run: load cudart nvjpeg, error: conflict, causes: other-major other_via=already loaded}

- name: an optional dependency is loaded if it is there and fits
  live: true
  files:
    /cuda/lib64/{libcudss.so.0,libcublas.so.12,libcublasLt.so.12}: lib
    /12/{libnvrtc.so.12,libnvrtc-builtins.so.12.4}: lib
    /13/{libnvrtc.so.13,libnvrtc-builtins.so.13.0}: lib
  env: {CUDA_HOME: $T/cuda}
  runs:
    - {run: load cudss, loads: &without [/cuda/lib64/libcublasLt.so.12, /cuda/lib64/libcublas.so.12, /cuda/lib64/libcudss.so.0]}
    - {run: load cudss, env: {LD_LIBRARY_PATH: $T/13}, loads: *without}
    - run: load cudss
      env: {LD_LIBRARY_PATH: $T/13:$T/12}
      loads: [/cuda/lib64/libcublasLt.so.12, /cuda/lib64/libcublas.so.12, /12/libnvrtc.so.12, /cuda/lib64/libcudss.so.0]

- name: loads are global unless --local, and an entry can ask for deepbind
  live: true
  unsanitized: the sanitizers refuse RTLD_DEEPBIND
  files:
    /cuda/lib64/libcudart.so.12: {exports: shared_name}
    /cuda/lib64/libnccl.so.2: {code: "int shared_name(void); void* use = shared_name;"}
    /cuda/lib64/libnvshmem_host.so.3: lib
    /cuda/lib64/{libcufftMp.so.11,libcufile.so.0}:  # These note themselves twice if they bind to their own.
      code: |
        int shared_name(void) { return 1; }
        __attribute__((constructor)) static void check(void) { if (shared_name() == 1) note(); }
  env: {CUDA_HOME: $T/cuda}
  runs:
    - {run: load cudart nccl, paths: [/cuda/lib64/libcudart.so.12, /cuda/lib64/libnccl.so.2]}
    - {run: load cudart nccl --local, error: load-failed, causes: "loader-failed error=/cuda/lib64/libnccl.so.2: undefined symbol: shared_name*"}
    - {run: load cudart cufile, loads: [/cuda/lib64/libcudart.so.12, /cuda/lib64/libcufile.so.0]}
    - run: load cudart cufftMp
      loads: [/cuda/lib64/libcudart.so.12, /cuda/lib64/libnvshmem_host.so.3, /cuda/lib64/libcufftMp.so.11, /cuda/lib64/libcufftMp.so.11]

- name: a need that the entry forgot is resolved through the catalog
  live: true
  files:
    /cuda/lib64/libnccl.so.2: {needs: [libcudart.so.12, libodd.so.1, libhelper.so.1], runpath: $ORIGIN}
    /cuda/lib64/libhelper.so.1: {needs: libnvjpeg.so.12}
    /env/lib/{libcudart.so.12,libcudart.so.13,libnvjpeg.so.12,libodd.so.1}: lib
    /catalog/other.yaml: {text: "library: libodd.so.1"}
  env: {CUDA_HOME: $T/cuda, CONDA_PREFIX: $T/env}
  runs:
    - run: load nccl --catalog $T/catalog
      plan: [/env/lib/libcudart.so.12, /env/lib/libodd.so.1, /env/lib/libnvjpeg.so.12, /cuda/lib64/libnccl.so.2]
    - {run: load nccl, error: not-found, causes: need-not-supplied name=libodd.so.1, loads: []}

- name: a dependency that only its dependent would find
  live: true
  files:
    /mine/libcublas.so.12: {needs: libcublasLt.so.12}
    /{mine,cuda/lib64}/libcublasLt.so.12: lib
    /app/lib/libcusparse.so.12: {needs: libnvJitLink.so.12, runpath: $ORIGIN/../private}
    /app/private/libnvJitLink.so.12: lib
  env: {CUDA_HOME: $T/cuda, NVFIND_PIN_CUBLAS: $T/mine/libcublas.so.12}
  runs:
    - {run: load cublas, loads: [/mine/libcublasLt.so.12, /mine/libcublas.so.12]}
    - {run: load cublasLt cublas, loads: [/mine/libcublasLt.so.12, /mine/libcublas.so.12]}
    - {run: load cusparse --prefix $T/app, loads: [/app/private/libnvJitLink.so.12, /app/lib/libcusparse.so.12]}

- name: a dependency without a SONAME serves only if the loader finds that file
  live: true
  files:
    /env/lib/libnvJitLink.so.12: {soname: ""}
    /cuda/lib64/libnvJitLink.so.12: {soname: ""}
    /cuda/lib64/libcusparse.so.12: {needs: libnvJitLink.so.12, runpath: $ORIGIN}
  env: {CUDA_HOME: $T/cuda, CONDA_PREFIX: $T/env}
  runs:
    - {run: load nvJitLink, paths: /env/lib/libnvJitLink.so.12}
    - {run: load cusparse, loads: [/cuda/lib64/libnvJitLink.so.12, /cuda/lib64/libcusparse.so.12]}

- name: the copy of a system library that serves all is loaded first
  live: true
  files:
    /old/lib/libcudart.so.12: {imports: {libsys.so.6: one@SYS_1}, runpath: $ORIGIN}
    /old/lib/libsys.so.6: {exports: one@SYS_1}
    /new/lib/libnccl.so.2: {imports: {libsys.so.6: two@SYS_2}, runpath: $ORIGIN}
    /new/lib/libsys.so.6: {exports: [one@SYS_1, two@SYS_2]}
    /odd/lib/libcufile.so.0: {imports: {libsys.so.6: three@SYS_3}, runpath: $ORIGIN}
    /odd/lib/libsys.so.6: {exports: three@SYS_3}
  env: {NVFIND_PREFIX: $T/old:$T/new:$T/odd}
  runs:
    - {run: load cudart nccl, loads: [/new/lib/libsys.so.6, /old/lib/libcudart.so.12, /new/lib/libnccl.so.2]}
    - {run: plan cudart, plan: /old/lib/libcudart.so.12}
    - {run: load cudart cufile, error: conflict, causes: lacks-version name=libsys.so.6 version=SYS_3, loads: []}
    - run: load nccl
      env: {LD_PRELOAD: $T/old/lib/libsys.so.6}
      error: conflict
      causes: loaded-lacks-version version=SYS_2 other=/old/lib/libsys.so.6

- name: the loader's order for a system library is RPATH, LD_LIBRARY_PATH, RUNPATH
  live: true
  files:
    /r/lib/libnccl.so.2: {imports: {libsys.so.6: two@SYS_2}, rpath: "${ORIGIN}/../sys"}
    /n/lib/libnccl.so.2: {imports: {libsys.so.6: two@SYS_2}, runpath: $ORIGIN/../sys}
    /{r,n}/sys/libsys.so.6: {exports: two@SYS_2}
    /stale/libsys.so.6: {exports: one@SYS_1}
    /foreign/libsys.so.6: {machine: foreign}
    /junk/libsys.so.6: file
  env: {NVFIND_PREFIX: $T/n:$T/r}
  runs:
    - {run: load nccl, env: {LD_LIBRARY_PATH: $T/foreign}, loads: [/n/lib/../sys/libsys.so.6, /n/lib/libnccl.so.2]}
    - {run: load nccl, env: {LD_LIBRARY_PATH: $T/stale}, loads: [/r/lib/../sys/libsys.so.6, /r/lib/libnccl.so.2]}
    - {run: load nccl, env: {LD_LIBRARY_PATH: $T/junk}, paths: /r/lib/libnccl.so.2}
    - {run: load nccl --isolated --prefix $T/n, env: {LD_LIBRARY_PATH: $T/stale}, error: not-found, causes: need-lacks-version version=SYS_2}

- name: a conda environment's program, run without activation
  live: true
  program: /env/bin/nvfind
  files:
    /env/conda-meta: dir
    /env/lib/libcudart.so.12: lib
    /env/lib/python3.12/site-packages/nvidia/nccl/lib/libnccl.so.2: lib
  runs:
    - {run: load cudart nccl, via: [conda, site-packages]}
