# Entries as `catalog verify` found their real packages to be.
- name: cuBLASMp 0.8 does without NVSHMEM, and links NCCL
  target: linux-x86_64
  files:
    /t/lib/libcublasmp.so.0: {needs: [libcublas.so.12, libcublasLt.so.12, libnccl.so.2]}
    /t/lib/{libcublas.so.12,libcublasLt.so.12,libnccl.so.2}: lib
  runs:
    - {run: plan cublasmp --prefix /t, says: /t/lib/libnccl.so.2}

- name: a package that has two libraries stands for the main one
  target: linux-x86_64
  files:
    /t/lib/{libnvcomp.so.4,libnvcomp_cpu.so.4,libcudss.so.0,libcudss_mtlayer_gomp.so.0,libcublas.so.12,libcublasLt.so.12}: lib
  runs:
    - {run: find libnvcomp nvcomp_cpu --prefix /t, paths: [/t/lib/libnvcomp.so.4, /t/lib/libnvcomp_cpu.so.4]}
    - {run: find libcudss cudss_mtlayer --prefix /t, paths: [/t/lib/libcudss.so.0, /t/lib/libcudss_mtlayer_gomp.so.0]}

- name: the sanitizer's API and nvImageCodec lie in folders of their own
  target: linux-x86_64
  files:
    /usr/local/cuda/compute-sanitizer/libsanitizer-public.so: lib
    /usr/local/cuda/compute-sanitizer/include/sanitizer.h: file
    /usr/local/cuda/bin/cu++filt: program
    /site/nvidia/nvimgcodec/libnvimgcodec.so.0: lib
    /opt/nvidia/nvimgcodec_cuda12/lib64/libnvimgcodec.so.0: lib
  runs:
    - run: find sanitizer-public headers:sanitizer-api cu++filt
      paths: [/usr/local/cuda/compute-sanitizer/libsanitizer-public.so, /usr/local/cuda/compute-sanitizer/include, /usr/local/cuda/bin/cu++filt]
    - {run: find nvimgcodec, paths: /opt/nvidia/nvimgcodec_cuda12/lib64/libnvimgcodec.so.0}
    - {run: find nvimgcodec --site-packages /site, paths: /site/nvidia/nvimgcodec/libnvimgcodec.so.0}
