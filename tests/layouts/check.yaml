- name: check takes each file as the loader does, and says why
  target: linux-x86_64
  linux_host: it has Linux programs
  files:
    /app/bin/app: {program: true, needs: [libwork.so, libcudart.so.12, libcurand.so.10], rpath: $ORIGIN/../lib}
    /app/lib/libwork.so: {needs: libcublas.so.12}
    /app/lib/libcublas.so.12: {needs: libcublasLt.so.12}
    /{app/lib,path}/libcublasLt.so.12: lib
    /{path,cached}/libcudart.so.12: lib
    /cached/libcurand.so.10: lib
  cache: [/cached/libcurand.so.10, /cached/libcudart.so.12]
  env: {LD_LIBRARY_PATH: /path}
  runs:
    - run: check /app/bin/app
      problems: []
      out:
        - /app/bin/app
        - "  libcudart.so.12  /path/libcudart.so.12 (CUDA 12, LD_LIBRARY_PATH)"
        - "  libcurand.so.10  /cached/libcurand.so.10 (the cache)"
        - "  /app/lib/libwork.so"
        - "    libcublas.so.12  /app/lib/libcublas.so.12 (CUDA 12, DT_RPATH of /app/bin/app)"
        - "      libcublasLt.so.12  /app/lib/libcublasLt.so.12 (CUDA 12, DT_RPATH of /app/bin/app)"
        - Problems
        - "  none"
        - Checked
        - "  whether the catalog's libraries load and fit one another (libraries: 4, programs and modules: 1)"
        - Not checked
        - "  names that are made only as it runs; `nvfind trace` sees those"
        - "  whether the GPU can run the code, since no GPU is known; --gpu states one"
        - Needs
        - "  a GPU of sm_50 sm_52 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 sm_89 sm_90 sm_100 sm_103 sm_120 sm_121"
        - "  driver 525 or later; 570 for sm_100 sm_120; 580 for sm_103 sm_121"
    - {run: check $T/app, problems: [], causes: by-cache path=/cached/libcurand.so.10}
    - {run: check -- /app/bin/app /app/lib/libwork.so, problems: []}
    - {run: check /app/lib/libwork.so, exit: 1, problems: error not-found, causes: loader-misses name=libcublas.so.12}
    - {run: check /app --cuda 13, exit: 1, causes: other-cuda path=/path/libcudart.so.12}
    - {run: check /nothing, error: usage, causes: bad-path}
    - {run: check, error: usage, causes: nothing-to-check}
    - {run: check /app --pid 1, error: usage}
    - {run: check --pid 1, error: usage, causes: pid-of-other-machine}

- name: check finds what lazy binding hides
  linux_host: it has Linux programs
  files:
    /app: {program: true, needs: libcusparse.so.12}
    /new/lib64/libcusparse.so.12: {imports: {libnvJitLink.so.12: [link_12_4@libnvJitLink.so.12]}}
    /new/lib64/libnvJitLink.so.12: {exports: [link_12_4@libnvJitLink.so.12]}
    /old/libnvJitLink.so.12: {exports: [link_12_1@libnvJitLink.so.12]}
    /trainer: {program: true, imports: {libnccl.so.2: [ncclCommSplit, elsewhere]}}
    /new/lib64/libnccl.so.2: {exports: [ncclCommSplit]}
    /old/libnccl.so.2: {exports: [ncclCommInit]}
  env: {LD_LIBRARY_PATH: "/old:/new/lib64"}
  runs:
    - run: check /app
      exit: 1
      problems: error conflict
      causes: lacks-symbol path=/old/libnvJitLink.so.12 symbol=link_12_4 user=/new/lib64/libcusparse.so.12
      fix: "`nvfind run --`, which gives it /new/lib64/libnvJitLink.so.12"
    - {run: check /trainer, exit: 1, problems: error conflict, causes: lacks-symbol symbol=ncclCommSplit, fix: /new/lib64/libnccl.so.2}
    - {run: check /app /trainer, env: {LD_LIBRARY_PATH: "/new/lib64:/old"}, problems: []}

- name: check holds the loader's set to the rules of fit, the relations and the policy
  linux_host: it has Linux programs
  files:
    /bin/mixed: {program: true, needs: [libcudart.so.12, libnvJitLink.so.13]}
    /bin/driver: {program: true, needs: libcuda.so.1}
    /bin/jit: {program: true, needs: [libnvrtc.so.12, libnvJitLink.so.12]}
    /bin/nccl: {program: true, needs: libnccl.so.2}
    /bin/other: {program: true, needs: libgone.so.1}
    /bin/random: {program: true, needs: libcurand.so.10}
    /l/{libcudart.so.12,libnvJitLink.so.13}: lib
    /l/libcurand.so.10: {cut: 3000}
    /l/libnvrtc.so.12.4.127: {link: libnvrtc.so.12}
    /l/libnvrtc-builtins.so.12.4: lib
    /l/libnvJitLink.so.12.1.105: {link: libnvJitLink.so.12}
    /l/libnccl.so.2.18.1: {link: libnccl.so.2}
    /stubs/libcuda.so.1: lib
    /site/nccl.yaml: {text: "extends: true\nrefuse: {version: '<2.20', reason: hangs}\n"}
  env: {LD_LIBRARY_PATH: /l}
  runs:
    - {run: check /bin/mixed, exit: 1, problems: error mixed-majors, fix: one CUDA major}
    - {run: check /bin/driver, problems: warning no-driver}
    - {run: check /bin/driver, env: {LD_LIBRARY_PATH: /stubs}, exit: 1, problems: error stub}
    - {run: check /stubs, problems: []}
    - {run: check /bin/jit, problems: warning relation-broken}
    - {run: check /bin/nccl, problems: []}
    - {run: check /bin/nccl --catalog $T/site, exit: 1, problems: error policy, says: hangs}
    - {run: check /bin/other, exit: 1, problems: error not-found}
    - {run: check /bin/random, exit: 1, problems: error damaged, fix: curand}

- name: check warns of a companion that its library will not find
  linux_host: it has Linux programs
  files:
    /app: {program: true, needs: libnvrtc.so.12, runpath: /l}
    /l/{libnvrtc.so.12,libnvrtc-builtins.so.12.4}: lib
  runs:
    - {run: check /app, problems: warning unreachable-companion, fix: export LD_LIBRARY_PATH=/l}
    - {run: check /app, env: {LD_LIBRARY_PATH: /l}, problems: []}

- name: check takes a Python package to load its wheels
  linux_host: it has Linux libraries that need others
  files:
    /site-packages/torch/__init__.py: file
    /site-packages/torch/_C.so: {needs: [libtorch_cuda.so, libpython3.12.so.1.0]}
    /site-packages/torch/lib/libtorch_cuda.so: {needs: [libcublas.so.12, libcuda.so.1]}
    /site-packages/nvidia/cublas/lib/libcublas.so.12: {needs: libcublasLt.so.12, runpath: $ORIGIN}
    /site-packages/nvidia/cublas/lib/libcublasLt.so.12: lib
    /site-packages/other/ext.so: {needs: libcufft.so.11}
  runs:
    - run: check /site-packages/torch
      problems: [warning not-found, warning no-driver]
      causes: by-wheel path=/site-packages/nvidia/cublas/lib/libcublas.so.12
    - {run: check /site-packages/other, exit: 1, problems: error not-found, fix: pip install nvidia-cufft-cu12}

- name: check opens a package's libraries from its environment's interpreter
  linux_host: it has Linux programs
  files:
    /env/bin/python3.12: {program: true, rpath: $ORIGIN/../lib}
    /env/lib/libcudart.so.12: lib
    /env/lib/python3.12/site-packages/fits/ext.so: {needs: libcudart.so.12}
    /env/lib/python3.12/site-packages/lacks/ext.so: {needs: [libcudart.so.12, libcudss.so.0, libone.so, libtwo.so]}
  runs:
    - {run: check /env/lib/python3.12/site-packages/fits, problems: [], causes: by-rpath owner=/env/bin/python3.12}
    - {run: check /env/lib/python3.12/site-packages/lacks, exit: 1, problems: [error not-found, warning not-found], fix: nvidia-cudss-cu12}

- name: check reads a Windows build
  target: windows-x86_64
  files:
    /app/app.exe: {needs: [cublas64_12.dll, KERNEL32.dll], delayed: cufft64_11.dll}
    /app/cublas64_12.dll: {imports: {cublasLt64_12.dll: [newer]}}
    /old/cublasLt64_12.dll: {exports: older}
    /whole/{cublas64_12.dll,cufft64_11.dll}: lib
    /whole/cublasLt64_12.dll: {exports: newer}
    /whole/app.exe: {needs: [CUBLAS64_12.DLL, KERNEL32.dll], delayed: cufft64_11.dll}
  runs:
    - {run: check /whole/app.exe, problems: [], causes: by-program-folder name=cublas}
    - {run: check /app/app.exe, exit: 1, problems: [error not-found, warning not-found], causes: loader-misses name=cufft64_11.dll}
    - {run: check /app/app.exe, env: {PATH: /old}, exit: 1, causes: lacks-symbol symbol=newer}
