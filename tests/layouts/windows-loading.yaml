- name: DLLs load after their dependencies, each from its own wheel
  target: windows-x86_64
  live: true
  files:
    /sp [12] é/nvidia/cusparse/bin/cusparse64_12.dll: {imports: {nvJitLink_120_0.dll: link}}
    /sp [12] é/nvidia/nvjitlink/bin/NVJITLINK_120_0.dll: {exports: link}
    /rival/nvJitLink_120_0.dll: {exports: link}
  env: {PYTHONPATH: '$T\sp [12] é', PATH: $T\rival}
  runs:
    - run: load cusparse
      loads: ['/sp [12] é/nvidia/nvjitlink/bin/NVJITLINK_120_0.dll', '/sp [12] é/nvidia/cusparse/bin/cusparse64_12.dll']
    - {run: plan cusparse, loads: []}

- name: cuDNN gets its own parts, whatever PATH and the working directory have
  target: windows-x86_64
  live: true
  files:
    /cudnn/bin/cudnn64_9.dll: {opens: cudnn_ops64_9.dll}
    /cudnn/bin/cudnn_ops64_9.dll: {needs: cudnn_graph64_9.dll}
    /cudnn/bin/cudnn_{graph,cnn,adv,heuristic,engines_precompiled,engines_runtime_compiled}64_9.dll: lib
    /tk/bin/cublasLt64_12.dll: lib
    /rival/cudnn_{ops,graph}64_9.dll: lib
  env: {CUDNN_PATH: $T\cudnn, CUDA_PATH: $T\tk}
  runs:
    - run: load cudnn
      env: {PATH: $T\rival}
      preloads: []
      loads: [/tk/bin/cublasLt64_12.dll, /cudnn/bin/cudnn64_9.dll, /cudnn/bin/cudnn_graph64_9.dll, /cudnn/bin/cudnn_ops64_9.dll]
    - run: load cudnn
      cwd: /rival
      loads: [/tk/bin/cublasLt64_12.dll, /cudnn/bin/cudnn_graph64_9.dll, /cudnn/bin/cudnn_ops64_9.dll, /cudnn/bin/cudnn64_9.dll]

- name: the working directory is never searched
  target: windows-x86_64
  live: true
  files:
    /here/{cudart64_12.dll,helper.dll}: lib
    /tk/bin/curand64_10.dll: {needs: helper.dll}
  env: {CUDA_PATH: $T\tk, PATH: .}
  runs:
    - {run: load cudart, cwd: /here, error: not-found}
    - {run: load curand, cwd: /here, error: not-found, causes: need-not-supplied name=helper.dll, loads: []}

- name: an import that only PATH has is loaded first
  target: windows-x86_64
  live: true
  files:
    /tk/bin/curand64_10.dll: {needs: [zlibwapi.dll, beside.dll]}
    /tk/bin/beside.dll: lib
    /zlib/zlibwapi.dll: {needs: deeper.dll}
    /zlib/deeper.dll: lib
    /32/zlibwapi.dll: {machine: x86-32}
  env: {CUDA_PATH: $T\tk, PATH: $T\32;$T\zlib}
  runs:
    - run: load curand
      plan: [/zlib/deeper.dll, /zlib/zlibwapi.dll, /tk/bin/curand64_10.dll]
      loads: [/zlib/deeper.dll, /zlib/zlibwapi.dll, /tk/bin/beside.dll, /tk/bin/curand64_10.dll]

- name: a DLL that Windows refuses fails with Windows' own message
  target: windows-x86_64
  live: true
  files:
    /tk/bin/curand64_10.dll: {needs: api-ms-win-no-such-set-l1-1-0.dll}
  runs:
    - {run: load curand --prefix $T\tk, error: load-failed, says: (error 126)}

- name: a program in a conda environment knows it without activation
  target: windows-x86_64
  live: true
  program: /env/Scripts/nvfind
  files:
    /env/conda-meta/history: file
    /env/Library/bin/cudart64_12.dll: lib
    /env/Lib/site-packages/nvidia/curand/bin/curand64_10.dll: lib
  env: {PATH: $B}
  runs:
    - {run: load cudart curand, via: [conda, site-packages]}
