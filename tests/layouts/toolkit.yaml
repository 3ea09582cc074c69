- name: a toolkit takes the core, and every other component that fits it
  linux_host: its tree has links
  files:
    /sp/nvidia/cuda_runtime/lib/libcudart.so.12: lib
    /sp/nvidia/cuda_runtime/include/{cuda_runtime.h,cuda.h,vector_types.h,unheard_of.h,__init__.py}: file
    /sp/nvidia/cuda_nvrtc/lib/{libnvrtc.so.12,libnvrtc-builtins.so.12.4}: lib
    /sp/nvidia/cuda_nvrtc/include/nvrtc.h: file
    /sp/nvidia/nccl/lib/libnccl.so.2: {cut: 3000}
    /usr/local/cuda-13.0/lib64/libcufft.so.12: lib
    /usr/local/cuda-13.0/lib64/stubs/libcuda.so: {soname: libcuda.so.1}
    /usr/lib64/{libcuda.so.1,libcutensor.so.2,libcublas.so.12,libcublasLt.so.12}: lib
    /usr/include/{stdio.h,zlib.h,cutensor.h,cutensor/types.h}: file
    /usr/bin/nsys: program
  env: {PYTHONPATH: /sp}
  runs:
    - run: toolkit cuda --to $T/tree
      warnings: no-compiler
      tree:
        - include/cuda.h /sp/nvidia/cuda_runtime/include/cuda.h
        - include/cuda_runtime.h /sp/nvidia/cuda_runtime/include/cuda_runtime.h
        - include/cutensor /usr/include/cutensor
        - include/cutensor.h /usr/include/cutensor.h
        - include/nvrtc.h /sp/nvidia/cuda_nvrtc/include/nvrtc.h
        - include/unheard_of.h /sp/nvidia/cuda_runtime/include/unheard_of.h
        - include/vector_types.h /sp/nvidia/cuda_runtime/include/vector_types.h
        - lib/libcublas.so libcublas.so.12
        - lib/libcublas.so.12 /usr/lib64/libcublas.so.12
        - lib/libcublasLt.so libcublasLt.so.12
        - lib/libcublasLt.so.12 /usr/lib64/libcublasLt.so.12
        - lib/libcudart.so libcudart.so.12
        - lib/libcudart.so.12 /sp/nvidia/cuda_runtime/lib/libcudart.so.12
        - lib/libcutensor.so libcutensor.so.2
        - lib/libcutensor.so.2 /usr/lib64/libcutensor.so.2
        - lib/libnvrtc-builtins.so libnvrtc-builtins.so.12.4
        - lib/libnvrtc-builtins.so.12.4 /sp/nvidia/cuda_nvrtc/lib/libnvrtc-builtins.so.12.4
        - lib/libnvrtc.so libnvrtc.so.12
        - lib/libnvrtc.so.12 /sp/nvidia/cuda_nvrtc/lib/libnvrtc.so.12
        - lib/stubs/libcuda.so /usr/local/cuda-13.0/lib64/stubs/libcuda.so
        - lib64 lib
      causes: [not-of-set request=cufft, about-path request=nccl, not-for-tree request=nsys, not-installed request=headers:cublas]
      fix: [pip install nvidia-curand-cu12, conda install -c conda-forge cuda-nvcc]
    - run: [toolkit, --to, $T/my tree, --env]
      warnings: no-compiler
      out:
        - export CUDAToolkit_ROOT='/my tree'
        - export CUDA_HOME='/my tree'
        - export CUDA_PATH='/my tree'
        - export PATH='/my tree/bin'"${PATH:+:$PATH}"
        - export LD_LIBRARY_PATH='/my tree/lib64'"${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
    - {run: toolkit cudnn --to $T/tree, error: not-found}
    - {run: toolkit cufft cudart --to $T/tree, error: conflict}
    - {run: toolkit --to $T/sp, error: usage, causes: bundle-touched}
    - {run: "toolkit --to $T/a:b", error: usage, causes: not-listable}
    - {run: toolkit, error: usage, causes: no-cache-directory}
    - {run: toolkit --cuda 13 --to $T/tree, error: conflict}

- name: a toolkit's compiler goes with its headers, and a component's stale headers stay out
  linux_host: its tree has links
  files:
    /usr/local/cuda-13.2/bin/{nvcc,ptxas}: program
    /usr/local/cuda-13.0/{bin/nvcc,bin/cudafe++,bin/ptxas,bin/nvlink,bin/fatbinary,nvvm/bin/cicc}: program
    /usr/local/cuda-13.0/{bin/nvcc.profile,bin/crt/link.stub}: file
    /usr/local/cuda-13.0/include/{crt/host_config.h,fatbinary_section.h,cccl/cuda/std/version,cccl/thrust/sort.h,cudnn.h,cudnn_old.h}: file
    /sp/nvidia/cu13/include/{cuda_runtime.h,cuda.h}: file
    /sp/nvidia/cudnn/include/cudnn.h: file
    /sp/nvidia_cuda_runtime-13.0.96.dist-info: dir
  env: {PYTHONPATH: /sp}
  runs:
    - run: toolkit --to $T/tree --dry-run
      warnings: [preference-applied, unmet-need]
      causes: part-missing request=device,*
      tree:
        - bin/crt /usr/local/cuda-13.0/bin/crt
        - bin/cudafe++ /usr/local/cuda-13.0/bin/cudafe++
        - bin/fatbinary /usr/local/cuda-13.0/bin/fatbinary
        - bin/nvcc /usr/local/cuda-13.0/bin/nvcc
        - bin/nvcc.profile /usr/local/cuda-13.0/bin/nvcc.profile
        - bin/nvlink /usr/local/cuda-13.0/bin/nvlink
        - bin/.ptxas.link /usr/local/cuda-13.0/bin/ptxas
        - include/cccl/cuda /usr/local/cuda-13.0/include/cccl/cuda
        - include/cccl/thrust /usr/local/cuda-13.0/include/cccl/thrust
        - include/crt /usr/local/cuda-13.0/include/crt
        - include/cuda.h /sp/nvidia/cu13/include/cuda.h
        - include/cuda_runtime.h /sp/nvidia/cu13/include/cuda_runtime.h
        - include/cudnn.h /sp/nvidia/cudnn/include/cudnn.h
        - include/fatbinary_section.h /usr/local/cuda-13.0/include/fatbinary_section.h
        - nvvm/bin/cicc /usr/local/cuda-13.0/nvvm/bin/cicc

- name: a static library brings the archives that it needs, in link order
  linux_host: its output is for sh
  files:
    /tk/lib64/{libcusolver,libcusolver_lapack,libmetis,libcublas,libcublasLt,libcusparse,libcurand}_static.a: {text: "!<arch>\n"}
    /tk/lib64/libculibos.a: {text: "!<arch>\n"}
    /alone/lib/libcurand_static.a: {text: "!<arch>\n"}
    /tk/version.txt: {text: CUDA Version 11.8.0}
  runs:
    - run: flags --libs static:curand static:cusolver --prefix /tk
      out: >-
        /tk/lib64/libcurand_static.a /tk/lib64/libcusolver_static.a /tk/lib64/libcusolver_lapack_static.a
        /tk/lib64/libmetis_static.a /tk/lib64/libcublas_static.a /tk/lib64/libcublasLt_static.a
        /tk/lib64/libcusparse_static.a /tk/lib64/libculibos.a
    - {run: flags --libs static:culibos static:curand --prefix /tk, out: /tk/lib64/libcurand_static.a /tk/lib64/libculibos.a}
    - {run: find static:curand --prefix /alone, paths: /alone/lib/libcurand_static.a, warnings: unmet-need, causes: part-missing request=culibos}

- name: a bundle has a library's plug-ins
  linux_host: NVSHMEM exists only there
  files:
    /sp/nvidia/nvshmem/lib/{libnvshmem_host.so.3,nvshmem_bootstrap_uid.so.3,libother.so}: lib
    /sp/nvidia/nvshmem/lib/nvshmem_transport_ucx.so.4: {needs: libucp.so.0}
  runs:
    - run: bundle nvshmem_host --site-packages /sp --to $T/out
      tree:
        - lib/libnvshmem_host.so.3 /sp/nvidia/nvshmem/lib/libnvshmem_host.so.3
        - lib/nvshmem_bootstrap_uid.so.3 /sp/nvidia/nvshmem/lib/nvshmem_bootstrap_uid.so.3
        - lib/nvshmem_transport_ucx.so.4 /sp/nvidia/nvshmem/lib/nvshmem_transport_ucx.so.4

- name: a toolkit for Windows has the import libraries
  target: windows-x86_64
  files:
    /sp/nvidia/cuda_runtime/bin/cudart64_12.dll: lib
    /sp/nvidia/cuda_runtime/lib/x64/{cudart,cuda}.lib: {text: "!<arch>\n"}
    /sp/nvidia/cuda_runtime/include/{cuda_runtime.h,cooperative_groups/details/info.h}: file
  runs:
    - run: toolkit --site-packages /sp --to $T/tree
      warnings: no-compiler
      tree:
        - bin/cudart64_12.dll /sp/nvidia/cuda_runtime/bin/cudart64_12.dll
        - include/cooperative_groups /sp/nvidia/cuda_runtime/include/cooperative_groups
        - include/cuda_runtime.h /sp/nvidia/cuda_runtime/include/cuda_runtime.h
        - lib/x64/cuda.lib /sp/nvidia/cuda_runtime/lib/x64/cuda.lib
        - lib/x64/cudart.lib /sp/nvidia/cuda_runtime/lib/x64/cudart.lib
    - {run: toolkit --site-packages /sp --to $T/tree --copy, warnings: no-compiler}
    - {run: find cudart headers:cudart --prefix /tree, paths: [/tree/bin/cudart64_12.dll, /tree/include]}
    - {run: toolkit --site-packages /sp --to $T/tree --env, warnings: no-compiler, says: "$env:CUDA_PATH = '/tree'"}
