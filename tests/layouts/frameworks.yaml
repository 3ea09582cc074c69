- name: two builds of one framework are told
  files:
    /sp/{cupy_cuda11x,cupy_cuda12x}-13.4.1.dist-info/RECORD: {text: "cupy/core.so,,\n"}
    /sp/cupy/core.so: file
    /sp/nvidia/cuda_runtime/lib/libcudart.so.11.0: lib
    /sp/nvidia/cuda_runtime/include/cuda_runtime.h: file
    /sp/jaxlib-0.10.2.dist-info/RECORD: {text: "jaxlib/core.so,,\n"}
    /sp/jax_cuda12_pjrt-0.10.2.dist-info/RECORD: {text: "jax_plugins/core.so,,\n"}
  env: {PYTHONPATH: /sp}
  runs:
    - run: doctor
      problems: warning overlapping-packages
      causes: builds-overlap framework=cupy
      steps: [uninstall pip cupy-cuda12x, install pip cupy-cuda11x==13.4.1]

- name: a record without files is only a second name for one build
  files:
    /sp/onnxruntime_gpu-1.30.0.dist-info/RECORD: {text: "onnxruntime/capi/core.so,,\n"}
    /sp/onnxruntime-1.30.0.dist-info/METADATA: {text: "Name: onnxruntime\n"}
    /sp/onnxruntime/capi/core.so: file
  env: {PYTHONPATH: /sp}
  runs:
    - {run: doctor, problems: []}

- name: a build for the processor alone is told only on a machine with a driver
  files:
    /cpu/torch-2.10.0+cpu.dist-info: dir
    /gpu/torch-2.10.0.dist-info: dir
    /gpu/torch/lib/libc10_cuda.so: file
    /driver/libcuda.so.1: lib
  runs:
    - {run: doctor, env: {PYTHONPATH: /cpu}, problems: []}
    - {run: doctor, env: {PYTHONPATH: /cpu, LD_LIBRARY_PATH: /driver}, problems: warning cpu-build, fix: CUDA build of PyTorch}
    - {run: doctor, env: {PYTHONPATH: /gpu, LD_LIBRARY_PATH: /driver}, problems: []}

- name: doctor notices a compiler that will not find its files, and the toolkit serves it
  linux_host: a tree for Windows has no scripts
  files:
    /{old,new}/triton/backends/nvidia/include/cuda.h: file
    /old/triton-3.4.0.dist-info: dir
    /new/triton-3.6.0.dist-info: dir
    /old/triton/backends/nvidia/bin/ptxas: program
    /tf/tensorflow-2.18.0.dist-info: dir
    /kit/include/cuda_runtime.h: file
    /kit/lib64/libcudart.so.12: lib
    /kit/bin/ptxas: program
    /kit/nvvm/libdevice/libdevice.10.bc: file
    /{driver,whole}/libcuda.so.1: lib
    /whole/libcuda.so: -> libcuda.so.1
  env: {CUDA_HOME: /kit, LD_LIBRARY_PATH: /driver}
  runs:
    - {run: doctor, env: {PYTHONPATH: /old}, problems: warning compiler-input, causes: linker-misses name=libcuda.so, steps: run --toolkit}
    - {run: doctor, env: {PYTHONPATH: /old, LD_LIBRARY_PATH: /whole}, problems: []}
    - {run: toolkit --env --to $T/tree --dry-run, env: {PYTHONPATH: /old}, warnings: no-compiler, says: lib/link-only, lacks: TRITON_PTXAS_PATH}
    - {run: doctor, env: {PYTHONPATH: /new}, problems: warning compiler-input, steps: set TRITON_PTXAS_PATH /kit/bin/ptxas}
    - {run: doctor, env: {PYTHONPATH: /new, TRITON_PTXAS_PATH: /kit/bin/ptxas}, problems: []}
    - {run: toolkit --env --to $T/tree --dry-run, env: {PYTHONPATH: /new}, warnings: no-compiler, says: TRITON_PTXAS_PATH=, lacks: link-only}
    - {run: doctor, env: {PYTHONPATH: /tf}, problems: warning compiler-input, causes: compiler-misses request=device}
    - {run: toolkit --env --to $T/tree --dry-run, env: {PYTHONPATH: /tf, XLA_FLAGS: --mine}, warnings: no-compiler, says: "--mine --xla_gpu_cuda_data_dir="}
    - {run: doctor, env: {PYTHONPATH: /tf, XLA_FLAGS: --xla_gpu_cuda_data_dir=/kit}, problems: []}

- name: a distribution's compiler is led to the tree's headers
  linux_host: a tree for Windows has no scripts
  files:
    /usr/bin/nvcc: program
    /sp/nvidia/cuda_runtime/include/cuda_runtime.h: file
    /sp/nvidia/cuda_runtime/lib/libcudart.so.12: lib
    /site/nvcc.yaml: {text: "description: nvcc\nlayout: toolkit\nprogram: {linux: nvcc}\n"}
  env: {PYTHONPATH: /sp, PATH: /usr/bin}
  runs:
    - {run: toolkit --env --to $T/tree --dry-run --catalog $T/site, says: [export CPATH=, export LIBRARY_PATH=]}
