- name: damaged files are passed, and none is opened in a way that could block
  live: true
  files:
    /cut/libcudart.so.12: {cut: 5000}
    /short/libcudart.so.12: {cut: 20}
    /text/libcudart.so.12: {text: "INPUT(libcudart.so.12.4)\n"}
    /fifo/libcudart.so.12: fifo
    /device/libcudart.so.12: -> /dev/zero
    /dir/libcudart.so.12: dir
    /dangling/libcudart.so.12: -> libcudart.so.12.4
    /loop/libcudart.so.12: -> libcudart.so.12
    /renamed/libcudart.so.12: {soname: libcudart.so.11.0}
    /good/libcudart.so.12: lib
  env: {NVFIND_PREFIX: $T/cut:$T/short:$T/text:$T/fifo:$T/device:$T/dir:$T/dangling:$T/loop:$T/renamed:$T/good}
  runs:
    - {run: load cudart, loads: /good/libcudart.so.12}
    - run: explain cudart
      causes:
        - segments-cut-short path=/cut/libcudart.so.12
        - cut-short path=/short/libcudart.so.12
        - no-header path=/text/libcudart.so.12
        - not-regular path=/fifo/libcudart.so.12
        - not-regular path=/device/libcudart.so.12
        - not-regular path=/dir/libcudart.so.12
        - dangling-link path=/dangling/libcudart.so.12
        - link-loop path=/loop/libcudart.so.12
        - wrong-soname path=/renamed/libcudart.so.12 soname=libcudart.so.11.0
    - {run: doctor, env: {NVFIND_PREFIX: $T/cut:$T/good}, exit: 1, problems: error damaged, fix: rm /cut/libcudart.so.12}
    - {run: doctor, env: {NVFIND_PREFIX: $T/good:$T/cut}, problems: warning damaged}

- name: a SONAME may extend the name by a version, or be absent
  files:
    /sp/nvidia/cuda_nvcc/nvvm/lib64/libnvvm.so: {soname: libnvvm.so.4}
    /sp/nvidia/nccl/lib/libnccl.so.2: {soname: ""}
    /sp/nvidia/cufile/lib/libcufile.so.0: {soname: libcufile.so.0x}
  env: {PYTHONPATH: /sp}
  runs:
    - {run: find nvvm nccl, via: [site-packages, site-packages]}
    - {run: find cufile, error: not-found}

- name: the other kinds are checked too
  linux_host: Windows has no permission to execute
  files:
    /bad/bin/nvcc: file
    /bad/lib/libcudadevrt.a: {text: "!<arch>\nx.o/            0           0     0     644     9999      `\nshort"}
    /bad/include/cuda_runtime.h: dir
    /bad/nvvm/libdevice/libdevice.10.bc: empty
    /good/bin/nvcc: program
    /good/{lib/libcudadevrt.a,include/cuda_runtime.h,nvvm/libdevice/libdevice.10.bc}: file
  runs:
    - run: find nvcc cudadevrt headers:cudart device --prefix /bad --prefix /good
      paths: [/good/bin/nvcc, /good/lib/libcudadevrt.a, /good/include, /good/nvvm/libdevice/libdevice.10.bc]

- name: what cannot be read is noted and passed
  unprivileged: true
  files:
    /{shut,secret,good}/lib/libnccl.so.2: lib
    /shut/lib: closed
    /secret/lib/libnccl.so.2: closed
  runs:
    - run: explain nccl --prefix /shut --prefix /secret --prefix /good
      paths: /good/lib/libnccl.so.2
      causes: [unreadable path=/shut/lib error=Permission denied, unreadable path=/secret/lib/libnccl.so.2 error=Permission denied]

- name: a mistyped root is read as meant, with a warning
  linux_host: its fixes are for sh
  files:
    /me/cuda/lib64/libcudart.so.12: lib
    /me/cuda/bin/nvcc: program
    /other: dir
    "/a b/$(x)'/include/cudnn.h": file
  env: {HOME: /me}
  runs:
    - {run: find cudart, env: {CUDA_HOME: "/me/cuda:"}, paths: &found /me/cuda/lib64/libcudart.so.12, warnings: bad-variable}
    - {run: find cudart, env: {CUDA_HOME: ":/me/cuda"}, paths: *found, warnings: bad-variable, fix: export CUDA_HOME=/me/cuda}
    - {run: find cudart, env: {CUDA_HOME: "/other:/me/cuda"}, paths: *found, warnings: bad-variable, causes: is-list variable=CUDA_HOME}
    - {run: find cudart, env: {CUDA_HOME: '"/me/cuda"'}, paths: *found, warnings: bad-variable}
    - {run: find cudart, env: {CUDA_HOME: "/me/cuda\r"}, paths: *found, warnings: bad-variable, says: '\x0d'}
    - {run: find cudart, env: {CUDA_HOME: /me/cuda/bin/}, paths: *found, warnings: bad-variable, causes: below-root folder=bin}
    - {run: find cudart, env: {CUDA_PATH: /me/cuda/bin/nvcc}, paths: *found, warnings: bad-variable}
    - {run: find cudart, env: {CUDA_HOME: ~/cuda}, paths: *found, warnings: bad-variable}
    - {run: find cudart, env: {CUDA_HOME: /me/cuda/}, paths: *found}
    - {run: find cudart, env: {CUDA_HOME: /me/cdua}, error: not-found, causes: not-directory variable=CUDA_HOME value=/me/cdua}
    - {run: doctor, env: {CUDA_HOME: /me/cuda/bin}, problems: warning bad-variable}
    - {run: doctor, env: {CUDA_HOEM: /me/cuda}, problems: warning mistyped-variable, fix: export CUDA_HOME=/me/cuda}
    - {run: doctor, env: {CUDNN_HOME: "/a b/$(x)'"}, problems: warning mistyped-variable, fix: "CUDNN_PATH='/a b/$(x)'\\'''"}
    - {run: doctor, env: {NVFIND_PIN_CUBLS: /other}, problems: warning mistyped-variable, causes: variable-unread meant=NVFIND_PIN_CUBLAS,
       unmended: the directory has no cuBLAS}
    - {run: doctor, env: {NVFIND_PIN_CUBLAS: /nowhere}, exit: 1, problems: error not-found}
    - {run: doctor, env: {NVFIND_PREFIX: /nowhere}, exit: 1, problems: error usage}
    - {run: doctor, env: {NVFIND_CUDA: new}, exit: 1, problems: error bad-variable}
    - {run: doctor, env: {CUDA_HOME: /other}, problems: warning bad-variable, causes: variable-barren root=/other}
    - {run: find cudart, env: {CUDA_PATH: /nope, CUDA_HOME: /me/cuda}, error: not-found, fix: unset CUDA_PATH, no_causes: note fix=unset CUDA_HOME*}
    - {run: doctor, problems: [], says: none found}

- name: a dangling /usr/local/cuda is noted
  files:
    /usr/local/cuda: -> cuda-12.0
    /usr/local/cuda-11.8/lib64/libcurand.so.10: lib
  runs:
    - {run: explain curand, paths: /usr/local/cuda-11.8/lib64/libcurand.so.10, cuda: "11.8", causes: dangling-link path=/usr/local/cuda target=cuda-12.0}
    - {run: doctor, problems: warning dangling-link}

- name: a root from the environment is literal text
  linux_host: Windows has no * in names
  files:
    /cuda [12] é/lib64/libcudart.so.12: lib
    /c*/lib64/libnccl.so.2: lib
    /cz/lib64/{libnccl.so.2,libcufile.so.0}: lib
    "/esc\e[31m/lib64/libcufile.so.0": empty
  runs:
    - {run: find cudart, env: {CUDA_HOME: "/cuda [12] é"}, paths: "/cuda [12] é/lib64/libcudart.so.12"}
    - {run: find nccl, env: {CUDA_HOME: "/c*"}, paths: "/c*/lib64/libnccl.so.2"}
    - {run: find cufile, env: {CUDA_HOME: "/c*"}, error: not-found}
    - {run: explain cufile, env: {CUDA_HOME: "/esc\e[31m"}, error: not-found, says: '/esc\x1b[31m', lacks: "\e"}
