- name: cuFFT and cuBLASLt open compilers, which a whole plan has and load leaves alone
  live: true
  linux_host: it has Linux's names
  files:
    /cuda/lib/lib{cufft.so.11,cublasLt.so.12,nvJitLink.so.12,nvrtc.so.12,nvrtc-builtins.so.12.9}: lib
    /newer/lib/libnvrtc.so.13: lib
    /old/lib/libcufft.so.10: lib
  env: {CUDA_HOME: $T/cuda}
  runs:
    - {run: plan cufft, plan: [/cuda/lib/libcufft.so.11, /cuda/lib/libnvJitLink.so.12, /cuda/lib/libnvrtc-builtins.so.12.9, /cuda/lib/libnvrtc.so.12]}
    - {run: plan cublasLt, env: {LD_LIBRARY_PATH: $T/newer/lib}, plan: [/cuda/lib/libcublasLt.so.12, /cuda/lib/libnvrtc-builtins.so.12.9, /cuda/lib/libnvrtc.so.12]}
    - {run: plan cufft, env: {CUDA_HOME: $T/old, LD_LIBRARY_PATH: $T/newer/lib}, plan: /old/lib/libcufft.so.10}
    - {run: find cufft, plan: /cuda/lib/libcufft.so.11}
    - {run: load cufft cublasLt, loads: [/cuda/lib/libcufft.so.11, /cuda/lib/libcublasLt.so.12]}
    - {run: bundle cufft --to $T/out --dry-run, says: [lib/libnvJitLink.so.12, lib/libnvrtc.so.12, lib/libnvrtc-builtins.so.12.9]}

- name: a companion's name gives the companion when the set also has it as a site's entry
  target: linux-x86_64
  linux_host: it has Linux programs
  files:
    /site/builtins.yaml: {text: "library: {linux: libnvrtc-builtins.so.12.9}\n"}
    /site/acme.yaml: {text: "library: {linux: libacme.so.1, requires: builtins}\n"}
    /cuda/lib/lib{acme.so.1,nvrtc.so.12,nvrtc-builtins.so.12.9}: lib
    /app: {program: true, needs: [libacme.so.1, libnvrtc-builtins.so.12.9]}
  env: {CUDA_HOME: /cuda, NVFIND_CATALOG_PATH: $T/site}
  runs:
    - {run: check /app, exit: 1, says: gives it /cuda/lib/libnvrtc-builtins.so.12.9, lacks: /cuda/lib/libnvrtc.so.12}
    - {run: plan nvrtc builtins, plan: [/cuda/lib/libnvrtc-builtins.so.12.9, /cuda/lib/libnvrtc.so.12]}

- name: CUPTI opens the host side of its metrics
  live: true
  linux_host: it has Linux's names
  files:
    /cuda/extras/CUPTI/lib64/lib{cupti.so.13,nvperf_host.so}: lib
  env: {CUDA_HOME: $T/cuda}
  runs:
    - {run: bundle cupti --to $T/out --dry-run, says: lib/libnvperf_host.so}
    - {run: bundle cupti nvperf_host --to $T/out --dry-run, says: lib/libnvperf_host.so}
    - {run: plan cupti nvperf_host, plan: [/cuda/extras/CUPTI/lib64/libnvperf_host.so, /cuda/extras/CUPTI/lib64/libcupti.so.13]}
    - {run: plan nvperf_host cupti --output $T/plan.json, plan: [/cuda/extras/CUPTI/lib64/libnvperf_host.so, /cuda/extras/CUPTI/lib64/libcupti.so.13]}
    - {run: plan --plan $T/plan.json cupti, plan: [/cuda/extras/CUPTI/lib64/libnvperf_host.so, /cuda/extras/CUPTI/lib64/libcupti.so.13]}
    - {run: load cupti, loads: [/cuda/extras/CUPTI/lib64/libnvperf_host.so, /cuda/extras/CUPTI/lib64/libcupti.so.13]}
    - {run: load cupti, env: {LD_LIBRARY_PATH: $T/cuda/extras/CUPTI/lib64}, loads: /cuda/extras/CUPTI/lib64/libcupti.so.13}

- name: a new part of cuDNN is shipped
  files:
    /cuda/lib/libcudnn{_graph,_ops,_cnn,_adv,_heuristic,_engines_precompiled,_engines_runtime_compiled,_ext,_next}.so.9: lib
    /cuda/lib/lib{cudnn.so.9,cudnn_ops_infer.so.8,cublasLt.so.12}: lib
  env: {CUDA_HOME: /cuda}
  runs:
    - {run: bundle cudnn --to out --dry-run, says: [lib/libcudnn_ext.so.9, lib/libcudnn_next.so.9], lacks: .so.8}

- name: a file that is named as a part, and is in no entry, is not left out in silence
  files:
    /cuda/lib/libnvrtc.so.12: lib
    /cuda/lib/libnvrtc-{builtins.so.12.9,builtins.alt.so.12.9}: lib
    /cuda/lib/libnvrtc-backend.so.12.9: {link: libnvrtc-backend.so.12}
    /cuda/lib/libnvrtc_static.a: file
  env: {CUDA_HOME: /cuda}
  runs:
    - {run: bundle nvrtc --to out --dry-run, warnings: unknown-part, causes: part-left-out path=/cuda/lib/libnvrtc-backend.so.12}
    - {run: plan nvrtc, warnings: unknown-part}
    - {run: find nvrtc, paths: /cuda/lib/libnvrtc.so.12}

- name: TensorRT 11 on Linux
  files:
    /sp/tensorrt_libs/libnvinfer_{lean,dispatch,vc_plugin}.so.11: lib
  runs:
    - {run: find nvinfer_lean nvinfer_dispatch nvinfer_vc_plugin --site-packages /sp, via: [site-packages, site-packages, site-packages]}

- name: TensorRT 11 on Windows
  target: windows-x86_64
  files:
    /trt/bin/{nvinfer,nvinfer_plugin,nvonnxparser,nvinfer_lean,nvinfer_dispatch,nvinfer_builder_resource_sm90}_11.dll: lib
  runs:
    - run: plan nvinfer_plugin nvonnxparser nvinfer_lean nvinfer_dispatch --prefix /trt
      plan: [/trt/bin/nvinfer_builder_resource_sm90_11.dll, /trt/bin/nvinfer_11.dll, /trt/bin/nvinfer_plugin_11.dll, /trt/bin/nvonnxparser_11.dll, /trt/bin/nvinfer_lean_11.dll, /trt/bin/nvinfer_dispatch_11.dll]
