- name: a failed download is no bitcode, archive or program
  files:
    /html/nvvm/libdevice/libdevice.10.bc: {text: "\n<!DOCTYPE html>\n<html><title>404</title></html>\n"}
    /html/lib/libcudart_static.a: {text: "<?xml version=\"1.0\"?><Error><Code>AccessDenied</Code></Error>"}
    /text/nvvm/libdevice/libdevice.10.bc: {text: "404: Not Found"}
    /text/lib/libcudart_static.a: {text: "version https://git-lfs.github.com/spec/v1\n"}
    /script/lib/libcudart_static.a: {text: "GROUP ( libother.a )\n"}
  runs:
    - {run: find libdevice --prefix /html, error: not-found, causes: failed-download what=an HTML*}
    - {run: "find static:cudart --prefix /html", error: not-found, causes: failed-download}
    - {run: find libdevice --prefix /text, error: not-found, causes: failed-download}
    - {run: "find static:cudart --prefix /text", error: not-found, causes: failed-download what=a Git*}
    - {run: "find static:cudart --prefix /script", paths: /script/lib/libcudart_static.a}

- name: glibc 2.41 does not open a library that asks for an executable stack
  linux_host: only the compiler makes such a library
  files:
    /new/libc.so.6: {exports: [x86@GLIBC_2.2.5, arm@GLIBC_2.17, dl@GLIBC_2.34, new@GLIBC_2.41]}
    /old/libc.so.6: {exports: [x86@GLIBC_2.2.5, arm@GLIBC_2.17, dl@GLIBC_2.34]}
    /cuda/lib/libcurand.so.10: {executable_stack: true}
    /cuda/lib/libnvrtc.so.12: lib
    /app: {program: true, needs: libcurand.so.10, runpath: /cuda/lib}
    /cuda/lib/libnvrtc-builtins.so.12.4: {executable_stack: true}
  env: {CUDA_HOME: /cuda}
  runs:
    - {run: find curand, env: {LD_LIBRARY_PATH: /new}, error: not-found, causes: stack-refused, fix: patchelf --clear-execstack}
    - {run: find nvrtc, env: {LD_LIBRARY_PATH: /new}, warnings: broken-companion, causes: stack-refused}
    - {run: find curand, env: {LD_LIBRARY_PATH: /new, GLIBC_TUNABLES: glibc.rtld.execstack=2}, paths: /cuda/lib/libcurand.so.10}
    - {run: check app, env: {LD_LIBRARY_PATH: /new}, problems: warning executable-stack}
    - {run: find curand, env: {LD_LIBRARY_PATH: /old}, paths: /cuda/lib/libcurand.so.10}

- name: a closed folder under a prefix is one warning
  unprivileged: true
  files:
    /{mine,usr/local/cuda}/lib/libcurand.so.10: lib
    /mine/lib: closed
  runs:
    - {run: find curand --prefix /mine, paths: /usr/local/cuda/lib/libcurand.so.10, warnings: prefix-passed-over, fix: chmod a+rx /mine/lib}
    - {run: doctor --prefix /mine, problems: [warning unreadable], lacks: /mine/lib/}

- name: a program without its run bit needs only that
  linux_host: a program needs its run bit
  files:
    /cuda/bin/ptxas: file
  env: {CUDA_HOME: /cuda}
  runs:
    - {run: find ptxas, error: not-found, fix: chmod a+x /cuda/bin/ptxas, lacks: pip install}
    - {run: doctor, exit: 1, problems: error damaged, fix: chmod a+x /cuda/bin/ptxas}

- name: a part that lacks another product's DLL needs that DLL
  target: windows-x86_64
  files:
    /cuda/bin/{cudnn,cudnn_ops_infer,cudnn_ops_train,cudnn_adv_infer,cudnn_adv_train}64_8.dll: lib
    /cuda/bin/cudnn_cnn_infer64_8.dll: {needs: zlibwapi.dll}
    /cuda/bin/cudnn_cnn_train64_8.dll: {needs: cudnn_cnn_infer64_8.dll}
    /cuda/bin/cublasLt64_11.dll: lib
  env: {CUDA_PATH: /cuda}
  runs:
    - {run: find cudnn, warnings: [broken-companion, broken-companion], fix: "zlibwapi.dll, and put its directory on PATH", lacks: reinstall}

- name: the loader cannot be given a folder that is named as one of its tokens
  live: true
  linux_host: the tokens are glibc's
  files:
    /{$ORIGIN,$ORIGINAL}/lib/libcurand.so.10: lib
  runs:
    - {run: load curand --prefix $T/$ORIGIN, error: load-failed, causes: path-has-token token=ORIGIN, loads: []}
    - {run: load curand --prefix $T/$ORIGINAL, loads: /$ORIGINAL/lib/libcurand.so.10}

- name: a wheel is pinned to the releases that have the needed name
  live: true
  linux_host: it has Linux's names
  files:
    /13/libapp.so: {needs: [libcublas.so.13, libcufft.so.12, libcudart.so.13]}
    /11/libapp.so: {needs: [libcupti.so.11.7, libnvrtc.so.11.2, libcudart.so.11.0, libcublas.so.11]}
  runs:
    - {run: scan $T/13 --format pip, out: [nvidia-cublas==13.*, nvidia-cufft==12.*, nvidia-cuda-runtime==13.*]}
    - run: scan $T/11 --format pip
      out: [nvidia-cuda-cupti-cu11==11.7.*, "nvidia-cuda-nvrtc-cu11==11.*,>=11.2", nvidia-cuda-runtime-cu11==11.*, nvidia-cublas-cu11]
    - {run: scan $T/11 --format conda, says: cudatoolkit 11.7.*}

- name: where one request draws the others into another major, the fix installs only that one
  files:
    /env/conda-meta/cuda-version-12.4-0.json: {text: "{}"}
    /env/conda-meta/cuda-cudart-12.4.127-0.json: {text: '{"files": ["lib/libcudart.so.12"]}'}
    /env/lib/libcudart.so.12: lib
    /usr/local/cuda-13.0/lib64/{libcudart.so.13,libcufft.so.12}: lib
  env: {CONDA_PREFIX: /env}
  runs:
    - {run: find cudart cufft, cuda: ["13.0", "13.0"], warnings: preference-dropped, fix: libcufft, lacks: cuda-cudart}
