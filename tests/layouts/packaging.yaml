- name: env orders the directories so that none hides another's file
  linux_host: it has paths of this machine in it
  files:
    /a b/{libcudart.so.12,libcurand.so.10}: lib
    /$c/libcurand.so.10: lib
    /tk/{bin/ptxas}: program
    /tk/{include/cuda_runtime.h,lib/libcudadevrt.a}: file
    /usr/lib64/{libnccl.so.2,libcuda.so.1}: lib
    /stubs/libcuda.so.1: lib
    /x:y/libnvjpeg.so.12: lib
  env: {NVFIND_PIN_CUDART: /a b, NVFIND_PIN_CURAND: /$c, CUDA_HOME: /tk}
  runs:
    - {run: env cudart curand nccl, out: "export LD_LIBRARY_PATH='/$c:/a b'\"${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}\""}
    - run: env ptxas headers:cudart cudadevrt
      env: {NVFIND_PIN_CUDART: ''}
      out:
        - export PATH=/tk/bin"${PATH:+:$PATH}"
        - export CPATH=/tk/include"${CPATH:+:$CPATH}"
        - export LIBRARY_PATH=/tk/lib"${LIBRARY_PATH:+:$LIBRARY_PATH}"
    - {run: env cuda, out: []}
    - {run: env cuda, env: {LD_LIBRARY_PATH: /stubs}, out: 'export LD_LIBRARY_PATH=/usr/lib64"${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"'}
    - {run: env nvjpeg --prefix /x:y, error: usage, causes: not-listable list=LD_LIBRARY_PATH directory=/x:y}

- name: env warns where variables cannot give the plan
  linux_host: it has paths of this machine in it
  files:
    /{a,b}/{libcudart.so.12,libcurand.so.10}: lib
    /odd/renamed.so: {soname: libcudart.so.12}
    /fixed/libnvjpeg.so.12: {needs: libcudart.so.12, rpath: /b}
  env: {NVFIND_PIN_CUDART: /a, NVFIND_PIN_CURAND: /b}
  runs:
    - {run: env cudart curand, warnings: variables-not-enough, causes: hidden-by path=/b/libcurand.so.10 other=/a/libcurand.so.10, fix: nvfind run}
    - {run: env cudart, env: {NVFIND_PIN_CUDART: /odd/renamed.so}, warnings: variables-not-enough, causes: name-not-there name=libcudart.so.12}
    - {run: env nvjpeg --prefix /fixed, warnings: variables-not-enough, causes: hidden-by owner=/fixed/libnvjpeg.so.12}

- name: flags link by full paths, where there is no unversioned name
  linux_host: its output is for sh
  files:
    /sp/nvidia/cuda_nvrtc/lib/{libnvrtc.so.12,libnvrtc-builtins.so.12.4}: lib
    /sp/nvidia/cublas/lib/libcublas.so.12: {needs: [libcublasLt.so.12, libcuda.so.1]}
    /sp/nvidia/cublas/lib/libcublasLt.so.12: lib
    /sp/nvidia/{cuda_nvrtc/include/nvrtc.h,cuda_runtime/include/cuda_runtime.h,cuda_cccl/include/cuda/std/version}: file
    /sp/nvidia/cuda_runtime/lib/libcudart_static.a: file
    /own/lib/libnvrtc.so.12: {runpath: $ORIGIN}
    /own/lib/libnvrtc-builtins.so.12.4: lib
    /a,b/lib64/stubs/libcuda.so: {soname: libcuda.so.1}
    /a,b/lib64/libcurand.so.10: lib
    /usr/include/nccl.h: file
  env: {PYTHONPATH: /sp}
  runs:
    - run: flags nvrtc
      out: >-
        -I/sp/nvidia/cuda_nvrtc/include -I/sp/nvidia/cuda_runtime/include -I/sp/nvidia/cuda_cccl/include
        -Wl,--push-state,--no-as-needed /sp/nvidia/cuda_nvrtc/lib/libnvrtc.so.12 /sp/nvidia/cuda_nvrtc/lib/libnvrtc-builtins.so.12.4
        -Wl,--pop-state -Wl,-rpath,/sp/nvidia/cuda_nvrtc/lib
    - {run: flags nvrtc --libs --prefix /own, out: "-Wl,--push-state,--no-as-needed /own/lib/libnvrtc.so.12 -Wl,--pop-state -Wl,-rpath,/own/lib"}
    - run: flags cublas --libs
      warnings: no-driver
      out: >-
        -Wl,--push-state,--no-as-needed /sp/nvidia/cublas/lib/libcublas.so.12 /sp/nvidia/cublas/lib/libcublasLt.so.12
        -Wl,--pop-state -Wl,--allow-shlib-undefined -Wl,-rpath,/sp/nvidia/cublas/lib
    - {run: flags cublas --cflags, error: not-found, causes: not-found requests=headers:cublas}
    - {run: "flags static:cudart --libs", out: /sp/nvidia/cuda_runtime/lib/libcudart_static.a}
    - {run: "flags headers:nccl", out: -I/sp/nvidia/cuda_runtime/include -I/sp/nvidia/cuda_cccl/include}
    - run: flags cuda curand --libs --allow-stubs
      env: {CUDA_HOME: "/a,b"}
      warnings: stub
      out: >-
        -Wl,--push-state,--no-as-needed /a,b/lib64/libcurand.so.10 /a,b/lib64/stubs/libcuda.so -Wl,--pop-state
        -Xlinker -rpath -Xlinker /a,b/lib64

- name: the linker's flags name the libraries that the compiler's were chosen with
  linux_host: its output is for sh
  files:
    /sp/nvidia/cuda_runtime/lib/libcudart.so.12: lib
    /cuda-13.0/lib64/libcudart.so.13: lib
    /cuda-13.0/include/cuda_runtime.h: file
  env: {PYTHONPATH: /sp, CUDA_HOME: /cuda-13.0}
  runs:
    - {run: flags cudart --cflags, out: -I/cuda-13.0/include, warnings: moved-by-headers}
    - run: flags cudart --libs
      out: -Wl,--push-state,--no-as-needed /cuda-13.0/lib64/libcudart.so.13 -Wl,--pop-state -Wl,-rpath,/cuda-13.0/lib64
      warnings: moved-by-headers
    - {run: flags cudart --libs --cuda 12, env: {CUDA_HOME: ""}, paths: /sp/nvidia/cuda_runtime/lib/libcudart.so.12}
    - {run: flags cudart --cflags --cuda 13, out: -I/cuda-13.0/include}

- name: a stub is never shipped or put on a run path, however it was found
  linux_host: its output is for sh
  files:
    /tk/lib64/stubs/libcurand.so: {soname: libcurand.so.10}
    /tk/lib64/libcudart.so.12: lib
  env: {NVFIND_PIN_CURAND: /tk/lib64/stubs/libcurand.so}
  runs:
    - {run: bundle curand --allow-stubs --to $T/out, error: usage}
    - run: bundle curand cudart --prefix /tk --allow-stubs --to $T/out
      out: [lib/libcudart.so.12  /tk/lib64/libcudart.so.12, left out             /tk/lib64/stubs/libcurand.so, wrote 1 MB to /out]
      warnings: stub
    - run: flags curand --libs --allow-stubs
      out: -Wl,--push-state,--no-as-needed /tk/lib64/stubs/libcurand.so -Wl,--pop-state
      warnings: stub

- name: scan finds the file that find does, past one of the same name that does not fit
  target: linux-x86_64
  files:
    /a/libcusparse.so.12: {imports: {libnvJitLink.so.12: __nvJitLinkComplete_12_9@libnvJitLink.so.12}}
    /b/libcusparse.so.12: {imports: {libnvJitLink.so.12: __nvJitLinkComplete_12_4@libnvJitLink.so.12}}
    /b/libnvJitLink.so.12: {exports: __nvJitLinkComplete_12_4@libnvJitLink.so.12}
    /app/user.so: {needs: libcusparse.so.12}
  env: {LD_LIBRARY_PATH: "/a:/b"}
  runs:
    - {run: find cusparse, paths: /b/libcusparse.so.12}
    - run: scan $T/app
      out:
        - NAME      FILE               CUDA  FROM       HERE
        - cusparse  libcusparse.so.12  12    a package  /b/libcusparse.so.12
        - 1 file for linux-x86_64, CUDA unknown

- name: what only the driver needs is the driver's
  linux_host: its output is for sh
  files:
    /run/opengl-driver/lib/libcuda.so.1: {needs: libnvrm_gpu.so, runpath: $ORIGIN}
    /run/opengl-driver/lib/libnvrm_gpu.so: lib
    /env/lib/libcurand.so.10: {needs: [libcuda.so.1, libhelper.so.1], runpath: $ORIGIN}
    /env/lib/libhelper.so.1: lib
  runs:
    - {run: bundle curand --prefix /env --to $T/out --dry-run, says: [lib/libhelper.so.1   /env, "left out             /run/opengl-driver/lib/libnvrm_gpu.so"]}
    - {run: flags curand --libs --prefix /env, says: "-rpath,/env/lib", lacks: "-rpath,/run"}

- name: for Windows, env is PowerShell and flags name import libraries
  target: windows-x86_64
  files:
    /it's/bin/x64/cudart64_13.dll: lib
    /it's/bin/{curand64_10.dll,nvcc.exe}: lib
    /it's/{lib/x64/cudart.lib,lib/x64/cuda.lib,include/cuda.h,include/cuda_runtime.h}: file
    /Windows/System32/nvcuda.dll: lib
  env: {CUDA_PATH: C:\it's}
  runs:
    - {run: env cudart nvcc cuda, out: "$env:PATH = '/it''s/bin/x64;/it''s/bin;' + $env:PATH"}
    - {run: flags cudart cuda, says: [s/lib/x64/cudart.lib, s/lib/x64/cuda.lib, s/include]}
    - {run: flags curand --libs, warnings: no-import-library, causes: no-import-library entry=curand}

- name: scan tells what is needed, what is the driver's and what is missing
  target: linux-x86_64
  linux_host: its output is for sh
  files:
    /app/pkg/_ext.so: {needs: [libcudart.so.12, libcuda.so.1, libnvrtc.so.12, libm.so.6]}
    /app/pkg/deep/_more.so: {needs: [libcudart.so.12, libcusparse.so.12]}
    /app/pkg/{README,empty.so}: empty
    /app/loop: -> .
    /new/lib.so: {needs: libcudart.so.13}
    /vague/lib.so: {needs: libnccl.so.2}
    /tied/lib.so: {needs: [libcudnn.so.8, libnvrtc.so.12, libnvrtc-builtins.so.12.4]}
    /bad/{libcuda.so.1,libcurand.so.10}: lib
    /bad/user.so: {needs: libcurand.so.10}
    /bad/cut.so: {cut: 3000}
    /bad/launcher.exe: lib
    /tk/lib/{libcudart.so.13,libnvrtc.so.12,libnvrtc-builtins.so.12.4}: lib
  env: {CUDA_HOME: /tk}
  runs:
    - run: scan $T/app
      out:
        - NAME      FILE               CUDA  FROM                       HERE
        - cudart    libcudart.so.12    12    a package                  missing
        - 'cuda      libcuda.so.1       -     the driver: never ship it  missing'
        - nvrtc     libnvrtc.so.12     12    a package                  /tk/lib/libnvrtc.so.12
        - cusparse  libcusparse.so.12  12    a package                  missing
        - 2 files for linux-x86_64, CUDA 12
    - run: scan $T/app/pkg/_ext.so --format auditwheel
      out: --exclude libcudart.so.12 --exclude libcuda.so.1 --exclude libnvrtc.so.12 --exclude libnvrtc-builtins.so.12.4
    - {run: scan $T/app --format pip, out: [nvidia-cuda-runtime-cu12==12.*, nvidia-cuda-nvrtc-cu12==12.*, nvidia-cusparse-cu12]}
    - {run: scan $T/new --format pip, out: nvidia-cuda-runtime==13.*}
    - {run: scan $T/new --format rpath --depth 2, out: $ORIGIN/../../nvidia/cu13/lib}
    - {run: scan $T/app/pkg/_ext.so --format rpath, out: "$ORIGIN/../nvidia/cuda_runtime/lib:$ORIGIN/../nvidia/cuda_nvrtc/lib"}
    - run: scan $T/app/pkg/_ext.so --format conda
      out: ["requirements:", "  run:", "    - 'cuda-cudart'", "    - 'cuda-nvrtc'", "    - 'cuda-version 12.*'", "build:", "  missing_dso_whitelist:", "    - '*libcuda.so.1'"]
    - {run: scan $T/app --format rattler, says: "  dynamic_linking:\n    missing_dso_allowlist:\n      - '*libcuda.so.1'"}
    - {run: scan $T/vague --format pip, error: usage, causes: no-package name=libnccl.so.2, fix: with --cuda}
    - {run: scan $T/vague --format pip --cuda 13, out: nvidia-nccl-cu13}
    - {run: scan $T/tied --format pip, out: [nvidia-cudnn-cu12==8.*, nvidia-cuda-nvrtc-cu12==12.4.*]}
    - {run: scan $T/tied --format conda, says: "- 'cudnn 8.*'\n    - 'cuda-nvrtc 12.4.*'\n"}
    - {run: scan $T/tied --format pip --cuda 13, error: usage, causes: "no-common-major evidence=CUDA 13 was asked for, libnvrtc.so.12 is CUDA 12"}
    - {run: scan $T/new --format delvewheel, error: usage, causes: format-of-other-target target=linux-x86_64}
    - {run: scan $T/app $T/new, warnings: mixed-majors, causes: no-common-major}
    - {run: scan $T/bad --format pip, out: [], warnings: [not-scanned, not-scanned, driver-shipped]}
    - {run: scan $T/app/pkg/README, error: usage, causes: not-binary path=/app/pkg/README}
    - {run: scan $T/bad/cut.so, error: usage, causes: segments-cut-short path=/bad/cut.so}
    - {run: scan $T/app --format rpm, error: usage, causes: "unknown-format format=rpm formats=auditwheel, rpath, delvewheel*"}

- name: scan gives delvewheel the DLLs that it cannot see
  target: windows-x86_64
  linux_host: its output is for sh
  files:
    /app/ext.pyd: {soname: ext.dll, needs: [NVRTC64_120_0.dll, python312.dll], delayed: nvcuda.dll}
    /nets/ext.pyd: {soname: ext.dll, needs: [cudnn64_9.dll, cudart64_12.dll]}
    /tk/bin/{nvrtc64_120_0.dll,nvrtc-builtins64_124.dll}: lib
  runs:
    - {run: scan $T/nets --format pip, out: [nvidia-cudnn-cu12==9.*, nvidia-cuda-runtime-cu12==12.*]}
    - {run: scan $T/app --format rpath, error: usage, causes: format-of-other-target target=windows-x86_64}
    - {run: scan $T/app --format delvewheel --prefix C:\tk, out: --add-path /tk/bin --include nvrtc-builtins64_124.dll --exclude nvcuda.dll}
    - {run: scan $T/app --format delvewheel, error: not-found}
    - {run: bundle nvrtc --prefix C:\tk --to $T/out, says: [bin/nvrtc-builtins64_124.dll, wrote]}
    - {run: find nvrtc --prefix C:\out, paths: /out/bin/nvrtc64_120_0.dll}

- name: a bundle has the licences of its packages
  target: linux-x86_64
  files:
    /sp/nvidia/curand/lib/libcurand.so.10: lib
    /sp/nvidia_curand_cu12-10.3.5.147.dist-info/{License.txt,METADATA,licenses/more.txt}: file
    /env/lib/libnvjpeg.so.12: lib
    /env/conda-meta/libnvjpeg-12.3.1-0.json: {text: '{"extracted_package_dir": "/cache/libnvjpeg", "files": ["lib/libnvjpeg.so.12"]}'}
    /cache/libnvjpeg/info/licenses/LICENSE: file
    /cuda-12.4/lib64/libcudart.so.12: lib
    /cuda-12.4/{EULA.txt,README}: file
  env: {PYTHONPATH: /sp, CONDA_PREFIX: /env, CUDA_HOME: /cuda-12.4}
  runs:
    - run: bundle curand --to $T/out --dry-run
      tree:
        - lib/libcurand.so.10 /sp/nvidia/curand/lib/libcurand.so.10
        - licenses/nvidia-curand-cu12/License.txt /sp/nvidia_curand_cu12-10.3.5.147.dist-info/License.txt
        - licenses/nvidia-curand-cu12/more.txt /sp/nvidia_curand_cu12-10.3.5.147.dist-info/licenses/more.txt
    - run: bundle nvjpeg --to $T/out --dry-run
      tree: [lib/libnvjpeg.so.12 /env/lib/libnvjpeg.so.12, licenses/libnvjpeg/LICENSE /cache/libnvjpeg/info/licenses/LICENSE]
    - run: bundle cudart --to $T/out --dry-run
      tree: [lib/libcudart.so.12 /cuda-12.4/lib64/libcudart.so.12, licenses/cuda-12.4/EULA.txt /cuda-12.4/EULA.txt]
