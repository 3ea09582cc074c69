- name: each step wins once those before it are gone
  target: linux-x86_64
  files:
    /{pin,prefix,conda,llp,cached,product,path,home}/lib/libnccl.so.2: lib
    /sp/nvidia/nccl/lib/libnccl.so.2: lib
  cache: [/cached/lib/libnccl.so.2]
  env: {CUDA_HOME: /home, NCCL_HOME: /product}
  runs:
    - run: find nccl --prefix /prefix --site-packages /sp
      env: {NVFIND_PIN_NCCL: /pin, CONDA_PREFIX: /conda}
      paths: /pin/lib/libnccl.so.2
      via: pin
    - {run: find nccl --prefix /prefix --site-packages /sp, paths: /prefix/lib/libnccl.so.2, via: prefix}
    - {run: find nccl --site-packages /sp, env: {NVFIND_PREFIX: /prefix}, paths: /prefix/lib/libnccl.so.2, via: prefix}
    - run: find nccl --site-packages /sp
      env: {CONDA_PREFIX: /conda}
      paths: /sp/nvidia/nccl/lib/libnccl.so.2
      via: site-packages
    - {run: find nccl, env: {CONDA_PREFIX: /conda, LD_LIBRARY_PATH: /llp/lib}, paths: /conda/lib/libnccl.so.2, via: conda}
    - {run: find nccl, env: {LD_LIBRARY_PATH: /llp/lib}, paths: /llp/lib/libnccl.so.2, via: system-search}
    - {run: find nccl, paths: /cached/lib/libnccl.so.2, via: system-search}

- name: the entry's roots, then CUDA_PATH, else CUDA_HOME
  files:
    /{product,path,home}/lib/libnccl.so.2: lib
    /bare: dir
    /same: -> home
  runs:
    - {run: find nccl, env: {NCCL_HOME: /product, CUDA_PATH: /path}, paths: /product/lib/libnccl.so.2, via: NCCL_HOME}
    - {run: find nccl, env: {CUDA_HOME: /home, CUDA_PATH: ""}, paths: /home/lib/libnccl.so.2, via: CUDA_PATH}
    - {run: find nccl, env: {CUDA_HOME: /home, CUDA_PATH: /path}, paths: /path/lib/libnccl.so.2, warnings: variables-differ}
    - {run: find nccl, env: {CUDA_HOME: /home, CUDA_PATH: /same/}, paths: /same/lib/libnccl.so.2}
    - {run: find nccl, env: {CUDA_HOME: /home, CUDA_PATH: /bare}, error: not-found, causes: variables-differ variable=CUDA_PATH}
    - {run: find nccl --isolated, env: {CUDA_HOME: /home, NVFIND_PIN_NCCL: /product}, error: not-found}

- name: the place is the outer loop, and the newest name wins within one
  target: linux-x86_64
  files:
    /old/libcudart.so.12: lib
    /{both,cached}/libcudart.so.{12,13}: lib
    /stray/libcudart.so: lib
    /stray/libcudart.so.14: lib
  cache: [/cached/libcudart.so.12, /cached/libcudart.so.13]
  runs:
    - {run: find cudart, env: {LD_LIBRARY_PATH: /old}, paths: /old/libcudart.so.12}
    - {run: find cudart, env: {LD_LIBRARY_PATH: "/stray;/both:/old"}, paths: /both/libcudart.so.13}
    - {run: find cudart, paths: /cached/libcudart.so.13}

- name: the working directory is searched only when named
  files:
    /here/libnccl.so.2: lib
    /here/lib/libnccl.so.2: lib
  runs:
    - {run: find nccl, cwd: /here, env: {LD_LIBRARY_PATH: ":/none::", NVFIND_PREFIX: ":", PYTHONPATH: ":"}, error: not-found}
    - {run: find nccl, cwd: /here, env: {CUDA_HOME: .}, paths: /here/lib/libnccl.so.2}
    - {run: find nccl, cwd: /here, env: {LD_LIBRARY_PATH: .}, paths: /here/libnccl.so.2}

- name: in repeated options and path lists the first wins
  files:
    /{a,b}/lib/libnccl.so.2: lib
    "/[a,b]/lib/libnccl.so.2": lib
  runs:
    - {run: find --prefix /b --prefix /a nccl, env: {NVFIND_PREFIX: /a}, paths: /b/lib/libnccl.so.2}
    - {run: find nccl, env: {NVFIND_PREFIX: "/b:/a"}, paths: /b/lib/libnccl.so.2}
    - {run: "find nccl --prefix [a,b]", paths: "/[a,b]/lib/libnccl.so.2"}

- name: one search serves all five kinds
  target: linux-x86_64
  files:
    /cuda/lib64: -> targets/x86_64-linux/lib
    /cuda/include: -> targets/x86_64-linux/include
    /cuda/targets/x86_64-linux/lib/libcudart.so.12.4.127: {link: libcudart.so.12}
    /cuda/targets/x86_64-linux/lib/libcudadevrt.a: file
    /cuda/targets/x86_64-linux/include/{cuda_runtime.h,fatbinary_section.h,npp.h,nvJitLink.h,cccl/cuda/std/version}: file
    /cuda/nvvm/libdevice/libdevice.10.bc: file
    /cuda/nvvm/lib64/libnvvm.so.4: lib
    /cuda/extras/CUPTI/lib64/libcupti.so.12: lib
    /cuda/bin/nvcc: program
  env: {CUDA_HOME: /cuda}
  runs:
    - run: find CUDART headers:cudart static:cudadevrt bitcode:device nvcc
      paths:
        - /cuda/lib64/libcudart.so.12
        - /cuda/targets/x86_64-linux/include
        - /cuda/targets/x86_64-linux/lib/libcudadevrt.a
        - /cuda/nvvm/libdevice/libdevice.10.bc
        - /cuda/bin/nvcc
    - run: find headers:nvcc npp HEADERS:nvjitlink
      paths: [/cuda/targets/x86_64-linux/include, /cuda/targets/x86_64-linux/include, /cuda/targets/x86_64-linux/include]
    - {run: find cccl, paths: /cuda/targets/x86_64-linux/include/cccl}
    - {run: find nvvm cupti, paths: [/cuda/nvvm/lib64/libnvvm.so.4, /cuda/extras/CUPTI/lib64/libcupti.so.12]}

- name: link/.. keeps its meaning on disk
  files:
    /link: -> /real/deep
    /real/deep: dir
    /real/cuda/lib/libnccl.so.2: lib
    /cuda/lib/libnccl.so.2: lib
  runs:
    - {run: find nccl, env: {CUDA_HOME: /link/../cuda}, paths: /real/cuda/lib/libnccl.so.2}
    - {run: find nccl, env: {CUDA_HOME: /../../cuda/./}, paths: /cuda/lib/libnccl.so.2}

- name: the toolkit around the loader's cudart
  target: linux-x86_64
  files:
    /tk/targets/x86_64-linux/lib/libcudart.so.12: lib
    /tk/nvvm/lib64/libnvvm.so.4: lib
    /tk/include/cuda_runtime.h: file
    /tk/bin/ptxas: program
  cache: [/tk/targets/x86_64-linux/lib/libcudart.so.12]
  runs:
    - run: find nvvm headers:cudart ptxas
      paths: [/tk/nvvm/lib64/libnvvm.so.4, /tk/include, /tk/bin/ptxas]
      via: [system-ctk-root, system-ctk-root, system-ctk-root]

- name: cuDNN and NCCL from wheels, conda, their variables and the system
  files:
    /{sp/nvidia/cudnn,conda,cudnn}/lib/libcudnn.so.9: lib
    /{sp/nvidia/nccl,conda,nccl/build}/lib/libnccl.so.2: lib
    /{sp/nvidia/cudnn,conda,cudnn}/include/cudnn.h: file
    /{sp/nvidia/nccl,conda,nccl/build}/include/nccl.h: file
    /{sp/nvidia/cudnn,conda,cudnn}/lib/libcudnn_{graph,ops,cnn,adv,heuristic,engines_precompiled,engines_runtime_compiled}.so.9: lib
    /cuda/lib64/libcublasLt.so.12: lib
  env: {CUDA_HOME: /cuda}
  runs:
    - run: find cudnn headers:cudnn nccl headers:nccl --site-packages /sp
      paths: [/sp/nvidia/cudnn/lib/libcudnn.so.9, /sp/nvidia/cudnn/include, /sp/nvidia/nccl/lib/libnccl.so.2, /sp/nvidia/nccl/include]
      via: [site-packages, site-packages, site-packages, site-packages]
    - run: find cudnn headers:cudnn nccl headers:nccl
      env: {CONDA_PREFIX: /conda}
      paths: [/conda/lib/libcudnn.so.9, /conda/include, /conda/lib/libnccl.so.2, /conda/include]
      via: [conda, conda, conda, conda]
    - run: find cudnn headers:cudnn nccl headers:nccl
      env: {CUDNN_PATH: /cudnn, NCCL_HOME: /nccl}
      paths: [/cudnn/lib/libcudnn.so.9, /cudnn/include, /nccl/build/lib/libnccl.so.2, /nccl/build/include]
      via: [CUDNN_PATH, CUDNN_PATH, NCCL_HOME, NCCL_HOME]

- name: cuDNN and NCCL in the system's directories
  target: linux-x86_64
  files:
    /usr/lib/x86_64-linux-gnu/{libcudnn.so.9,libnccl.so.2,libcublasLt.so.12}: lib
    /usr/lib/x86_64-linux-gnu/libcudnn_{graph,ops,cnn,adv,heuristic,engines_precompiled,engines_runtime_compiled}.so.9: lib
    /usr/include/{x86_64-linux-gnu/cudnn.h,cudnn.h,nccl.h}: file
    /usr/include/nvshmem_{9,12}/nvshmem.h: file
  runs:
    - run: find cudnn headers:cudnn nccl headers:nccl
      paths: [/usr/lib/x86_64-linux-gnu/libcudnn.so.9, /usr/include/x86_64-linux-gnu, /usr/lib/x86_64-linux-gnu/libnccl.so.2, /usr/include]
      via: [system-search, supported_install_dir, system-search, supported_install_dir]
    - {run: find headers:nvshmem, paths: /usr/include/nvshmem_12}

- name: conda's lib comes before its targets, and a library keeps the path where it was found
  target: linux-x86_64
  files:
    /env/targets/x86_64-linux/lib/libcudart.so.12.4.127: {link: libcudart.so.12}
    /env/lib/libcudart.so.12: -> ../targets/x86_64-linux/lib/libcudart.so.12.4.127
    /env/targets/x86_64-linux/lib/libcudadevrt.a: file
    /env/{targets/x86_64-linux/include,include}/{cuda_runtime.h,cutensor.h}: file
  env: {CONDA_PREFIX: /env}
  runs:
    - run: find cudart cudadevrt headers:cudart headers:cutensor
      paths: [/env/lib/libcudart.so.12, /env/targets/x86_64-linux/lib/libcudadevrt.a, /env/targets/x86_64-linux/include, /env/include]

- name: a pin rules out all else, and a pinned file binds only its kind
  files:
    /mine/libcudart.so.12.9.1: {soname: libcudart.so.12}
    /mine/bare: dir
    /headers/cuda_runtime.h: file
    /cuda/lib64/libcudart.so.12: lib
    /cuda/include/cuda_runtime.h: file
    /tools/gdb: program
  env: {CUDA_HOME: /cuda}
  runs:
    - {run: find cudart, env: {NVFIND_PIN_CUDART: /mine/libcudart.so.12.9.1}, paths: /mine/libcudart.so.12.9.1, cuda: "12.9"}
    - {run: find headers:cudart, env: {NVFIND_PIN_CUDART: /mine/libcudart.so.12.9.1}, paths: /cuda/include}
    - {run: find headers:cudart, env: {NVFIND_PIN_CUDART: /headers/cuda_runtime.h}, paths: /headers, via: pin}
    - {run: find cudart, env: {NVFIND_PIN_CUDART: /headers/cuda_runtime.h}, paths: /cuda/lib64/libcudart.so.12}
    - {run: find cudart, env: {NVFIND_PIN_CUDART: /mine/bare}, error: not-found, steps: unset NVFIND_PIN_CUDART}
    - {run: find cudart, env: {NVFIND_PIN_CUDART: /nowhere}, error: not-found, causes: pin-absent variable=NVFIND_PIN_CUDART path=/nowhere}
    - {run: find nccl, env: {NVFIND_PIN_NCCL: /cuda/lib64/libcudart.so.12}, error: not-found, causes: is-other-entry other=cudart entry=nccl}
    - {run: find cudart --site-packages /typo, warnings: bad-option}
    - {run: find cuda-gdb, env: {NVFIND_PIN_CUDA_GDB: /tools/gdb}, paths: /tools/gdb}
    - {run: find cudart --prefix /nowhere, error: usage, causes: bad-prefix given_by=--prefix path=/nowhere}
    - {run: find cudart, env: {NVFIND_PREFIX: /nowhere}, error: usage, causes: bad-prefix given_by=NVFIND_PREFIX path=/nowhere}

- name: cudla and nvcudla exist on aarch64 only
  target: linux-x86_64
  files:
    /cuda/targets/aarch64-linux/lib/libcudla.so.1: {machine: aarch64}
    /cuda/targets/aarch64-linux/include/cudla.h: file
    /usr/lib/aarch64-linux-gnu/nvidia/libnvcudla.so: {machine: aarch64}
  env: {CUDA_HOME: /cuda}
  runs:
    - {run: find cudla --target linux-x86_64, error: not-available, causes: [not-available platforms=linux-aarch64*, entry-reason reason=It drives the deep learning accelerator*]}
    - {run: find headers:cudla --target linux-x86_64, error: not-available, causes: not-available platforms=linux-aarch64}
    - {run: load nvcudla, error: not-available, causes: [not-available platforms=linux-aarch64, entry-reason reason=It drives the deep learning accelerator*]}
    - run: find cudla headers:cudla nvcudla --target linux-aarch64
      paths:
        - /cuda/targets/aarch64-linux/lib/libcudla.so.1
        - /cuda/targets/aarch64-linux/include
        - /usr/lib/aarch64-linux-gnu/nvidia/libnvcudla.so
    - {run: load cudla --target windows-aarch64, error: usage}

- name: a miss says where it looked and what to do
  target: linux-x86_64
  files:
    /env/lib: dir
  env: {CONDA_PREFIX: /env}
  runs:
    - run: find cudnn --cuda 12
      error: not-found
      says: [cudnn not found, with the same options, libcudnn.so.9, /env (conda), set CUDNN_PATH, "pip install nvidia-cudnn-cu12 "]
    - {run: find cublas --cuda 13, error: not-found, fix: "pip install nvidia-cublas;"}
    - {run: find cublass, error: unknown-name, causes: unknown-name meant=cublas or*}
    - {run: find libcudnn.so.7, error: unknown-name, causes: unknown-name meant=cudnn}
    - {run: find cudart_static, error: unknown-name, causes: unknown-name meant=static:cudart}
    - {run: run nvrtc python train.py --epochs 3, error: usage, causes: bad-command-line problem=unknown option '--epochs'; the command to run follows `--`}
    - {run: find library:npp, error: unknown-name, causes: no-such-kind meant=headers:npp*}
    - {run: find header:cudart, error: usage, causes: unknown-kind meant=headers}
    - {run: "find headers:", error: usage}
    - {run: find cudart --cuda twelve, error: usage, causes: bad-cuda given_by=--cuda value=twelve}
    - {run: find cudart --target plan9, error: usage, causes: unknown-target target=plan9, says: linux-aarch64}
    - {run: find cudart --jsno, error: usage, causes: "bad-command-line problem=unknown option '--jsno'; did you mean --json?"}
    - {run: find, error: usage}

- name: explain and list are views of the same search
  target: linux-x86_64
  files:
    /env/lib/libcublas.so.12: empty
    /{cuda/lib64,usr/local/cuda/lib64}/{libcublas.so.12,libcublasLt.so.12}: lib
  env: {CONDA_PREFIX: /env, CUDA_HOME: /cuda}
  runs:
    - run: explain cublas
      paths: /cuda/lib64/libcublas.so.12
      says:
        - skipped  NVFIND_PIN_CUBLAS is not set
        - skipped  LD_LIBRARY_PATH is not set
        - refused  /env/lib/libcublas.so.12 is empty
        - taken    /cuda/lib64/libcublas.so.12
        - unused   /usr/local/cuda/lib64/libcublas.so.12
        - "\n    cublasLt  /cuda/lib64/libcublasLt.so.12"
    - {run: explain nccl, error: not-found, says: [NCCL_HOME is not set, "nothing  /cuda ("]}
    - {run: list, says: ["CUDA_PATH  /cuda/lib64/libcublas.so.12", not-found, not-available]}

- name: lib is no default directory where the C library is in lib64
  files:
    /usr/lib64/libc.so.6: lib
    /usr/lib/libhelper.so.1: lib
    /tk/lib64/libcurand.so.10: {needs: libhelper.so.1}
  runs:
    - {run: find curand --prefix /tk, error: not-found}

- name: lib is the default directory where the C library is there
  files:
    /usr/lib/{libc.so.6,libhelper.so.1}: lib
    /tk/lib64/libcurand.so.10: {needs: libhelper.so.1}
  runs:
    - {run: find curand --prefix /tk, paths: /tk/lib64/libcurand.so.10}

- name: a request is found beside a later one that needs it
  files:
    /odd/place/libnvJitLink.so.12: lib
    /odd/place/libcusparse.so.12: {needs: libnvJitLink.so.12}
  env: {NVFIND_PIN_CUSPARSE: /odd/place/libcusparse.so.12}
  runs:
    - {run: find nvJitLink cusparse, paths: [/odd/place/libnvJitLink.so.12, /odd/place/libcusparse.so.12]}
