- name: CUDA 11 has no nvJitLink, and cuSOLVER 11 is told from 12 by its needs
  files:
    /usr/local/cuda: -> cuda-12.0
    /usr/local/cuda-11.8/lib64/libcudart.so.11.8.89: {link: libcudart.so.11.0}
    /usr/local/cuda-11.8/lib64/libcusolver.so.11: {needs: [libcublas.so.11, libcublasLt.so.11]}
    /usr/local/cuda-11.8/lib64/{libcublas.so.11,libcublasLt.so.11,libcusparse.so.11,libcufft.so.10,libcupti.so.11.8}: lib
    /usr/local/cuda-11.8/lib64/{libnvrtc.so.11.2,libnvrtc-builtins.so.11.8}: lib
  runs:
    - {run: find cudart cusparse cufft cupti nvrtc, cuda: ["11.8", "11.8", "11.8", "11.8", "11.8"]}
    - run: plan cusolver
      plan:
        - /usr/local/cuda-11.8/lib64/libcublasLt.so.11
        - /usr/local/cuda-11.8/lib64/libcublas.so.11
        - /usr/local/cuda-11.8/lib64/libcusolver.so.11
    - {run: find nvJitLink --cuda 11, error: not-found}

- name: cuDNN 8 has its own parts
  files:
    /env/lib/{libcudnn.so.8,libcublasLt.so.11}: lib
    /env/lib/libcudnn_{ops,cnn,adv}_{infer,train}.so.8: lib
    /env/lib/libcudnn_graph.so.9: lib
  runs:
    - run: plan cudnn
      env: {CONDA_PREFIX: /env}
      plan:
        - /env/lib/libcublasLt.so.11
        - /env/lib/libcudnn_ops_infer.so.8
        - /env/lib/libcudnn_ops_train.so.8
        - /env/lib/libcudnn_cnn_infer.so.8
        - /env/lib/libcudnn_cnn_train.so.8
        - /env/lib/libcudnn_adv_infer.so.8
        - /env/lib/libcudnn_adv_train.so.8
        - /env/lib/libcudnn.so.8

- name: TensorRT's flat wheel, and resources that no preload can supply
  linux_host: its fix is for sh
  files:
    /{sp/tensorrt_libs,tar/lib}/libnvonnxparser.so.10: {needs: libnvinfer.so.10}
    /sp/tensorrt_libs/libnvinfer.so.10: {runpath: $ORIGIN}
    /tar/lib/libnvinfer.so.10: lib
    /{sp/tensorrt_libs,tar/lib}/libnvinfer_builder_resource{_sm90,_win}.so.10.9.0: {soname: do_not_link_against_nvinfer_builder_resource}
  runs:
    - run: plan nvonnxparser --site-packages /sp
      preloads: []
      plan:
        - /sp/tensorrt_libs/libnvinfer_builder_resource_win.so.10.9.0
        - /sp/tensorrt_libs/libnvinfer_builder_resource_sm90.so.10.9.0
        - /sp/tensorrt_libs/libnvinfer.so.10
        - /sp/tensorrt_libs/libnvonnxparser.so.10
    - {run: find nvinfer --prefix /tar, preloads: [], warnings: unreachable-companion, fix: export LD_LIBRARY_PATH=/tar/lib}
    - {run: find inference, error: unknown-name, causes: unknown-name meant=nvinfer*}

- name: codecs, profiling helpers, static libraries and the driver's extras
  files:
    /sp/nvidia/libnvcomp/lib64/libnvcomp.so.5: lib
    /sp/nvidia/nvtiff/lib/libnvtiff.so.0: lib
    /cuda/extras/CUPTI/lib64/libnvperf_host.so: lib
    /cuda/extras/CUPTI/include/cupti.h: file
    /cuda/lib64/libcudart_static.a: file
    /cuda/include/{cuda.h,nvml.h}: file
    /usr/lib64/{libnvidia-encode.so.1,libnvcuvid.so.1,libnvoptix.so.1}: lib
    /usr/lib/wsl/lib/nvidia-smi: program
    /usr/bin/nvidia-smi: program
  env: {CUDA_HOME: /cuda, PYTHONPATH: /sp}
  runs:
    - {run: find nvcomp nvtiff, paths: [/sp/nvidia/libnvcomp/lib64/libnvcomp.so.5, /sp/nvidia/nvtiff/lib/libnvtiff.so.0]}
    - run: find nvperf_host headers:cupti static:cudart headers:cuda headers:nvml
      paths: [/cuda/extras/CUPTI/lib64/libnvperf_host.so, /cuda/extras/CUPTI/include, /cuda/lib64/libcudart_static.a, /cuda/include, /cuda/include]
    - run: find nvenc nvcuvid nvoptix nvidia-smi
      paths: [/usr/lib64/libnvidia-encode.so.1, /usr/lib64/libnvcuvid.so.1, /usr/lib64/libnvoptix.so.1, /usr/lib/wsl/lib/nvidia-smi]
