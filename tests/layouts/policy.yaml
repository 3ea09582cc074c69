- name: a refused file is passed over wherever it is found, but for a pin
  files:
    /site/nccl.yaml:
      text: |
        extends: true
        refuse:
          - {version: "<2.20", reason: hangs on our fabric}
          - {under: /apps/old, reason: retired}
    /a/lib/libnccl.so.2.19.3: {link: libnccl.so.2}
    /apps/old/lib/libnccl.so.2.27.3: {link: libnccl.so.2}
    /apps/older/lib/libnccl.so.2.21.5: {link: libnccl.so.2}
    /apps/vague/lib/libnccl.so.2: lib
    /link: -> /apps/old
  env: {LD_LIBRARY_PATH: /a/lib, NCCL_HOME: /link, NVFIND_CATALOG_PATH: $T/site}
  runs:
    - run: find nccl
      error: not-found
      causes:
        - refused-by-policy path=/a/lib/libnccl.so.2 file=/site/nccl.yaml line=3 reason=hangs on our fabric
        - refused-by-policy path=/link/lib/libnccl.so.2 line=4 reason=retired
      fix: "'nccl>=2.20'"
    - {run: explain nccl, env: {CUDA_HOME: /apps/older}, version: 2.21.5, causes: refused-by-policy flaw=policy}
    - {run: find nccl --prefix /a, env: {CUDA_HOME: /apps/older}, version: 2.21.5, warnings: prefix-passed-over}
    - {run: find nccl, env: {NVFIND_PIN_NCCL: /a}, version: 2.19.3, warnings: policy, causes: refused-by-policy how=pinned}
    - {run: find nccl, env: {CUDA_HOME: /apps/vague}, paths: /apps/vague/lib/libnccl.so.2, warnings: version-unknown}
    - {run: doctor, env: {CUDA_HOME: /apps/older}, problems: [warning policy, warning policy], causes: refused-by-policy reason=retired}

- name: a ban must say what it is about
  files:
    /a/nccl.yaml: {text: "extends: true\nrefuse: {reason: no}\n"}
    /b/nccl.yaml: {text: "extends: true\nrefuse: {version: 2.20}\n"}
    /c/nccl.yaml: {text: "extends: true\nrefuse:\n  - version: >=2.20\n"}
  runs:
    - {run: catalog validate $T/a, error: bad-catalog, causes: catalog-fault line=2 problem=say what is refused*}
    - {run: catalog validate $T/b, error: bad-catalog, causes: catalog-fault line=2 problem=expected a range*}
    - {run: catalog validate $T/c, error: bad-catalog, says: put a range in quotes}

- name: prefer_cuda is only a default
  files:
    /site/search/rules.yaml: {text: "extends: true\nprefer_cuda: 12\n"}
    /new/search/rules.yaml: {text: "extends: true\nprefer_cuda: 13\n"}
    /usr/local/cuda-13.0/lib64/{libcudart.so.13,libcublasLt.so.13}: lib
    /usr/local/cuda-12.4/lib64/libcudart.so.12: lib
  env: {NVFIND_CATALOG_PATH: $T/site}
  runs:
    - {run: find cudart, cuda: "12.4"}
    - {run: find cudart --cuda 13, cuda: "13.0"}
    - {run: find cudart>=13, cuda: "13.0"}
    - {run: find cudart cublasLt, cuda: ["13.0", "13.0"]}
    - {run: find cudart --prefix /usr/local/cuda-13.0, cuda: "13.0"}
    - {run: find nccl, error: not-found, fix: nvidia-nccl-cu12}

- name: what the driver can run comes before prefer_cuda
  files:
    /site/search/rules.yaml: {text: "extends: true\nprefer_cuda: 13\n"}
    /proc/driver/nvidia/version: {text: "NVRM version: NVIDIA UNIX x86_64 Kernel Module  550.54.15\n"}
    /a/lib/libcudart.so.12: lib
    /usr/local/cuda-13.0/lib64/libcudart.so.13: lib
  runs:
    - {run: find cudart --catalog $T/site, env: {LD_LIBRARY_PATH: /a/lib}, cuda: "12"}

- name: a source places itself
  files:
    /site/search/sources/cluster.yaml: {text: "roots: /apps/cuda/*\nafter: usr-local\n"}
    /site/search/sources/annex.yaml: {text: "roots: /annex\nafter: cluster\n"}
    /early/search/sources/cuda-path.yaml: {text: "extends: true\nbefore: loader-path\n"}
    /apps/cuda/13.0/lib64/{libcudart.so.13,libcublasLt.so.13}: lib
    /annex/lib/{libcublasLt.so.13,libcurand.so.10}: lib
    /opt/cuda/lib64/libcurand.so.10: lib
    /usr/local/cuda/lib64/libcudart.so.13: lib
  env: {NVFIND_CATALOG_PATH: $T/site}
  runs:
    - {run: find cudart cublasLt curand, via: [usr-local, cluster, annex]}
    - {run: find curand, env: {CUDA_HOME: /opt/cuda, LD_LIBRARY_PATH: /annex/lib}, via: system-search}
    - {run: find curand --catalog $T/early, env: {CUDA_HOME: /opt/cuda, LD_LIBRARY_PATH: /annex/lib}, via: CUDA_PATH}
    - {run: catalog validate $T/site $T/early, says: no problems}

- name: a source that cannot be placed fails only the searches that reach the end
  files:
    /a/search/sources/cluster.yaml: {text: "roots: /apps\nafter: usr-locl\n"}
    /b/search/sources/one.yaml: {text: "roots: /apps\nafter: two\n"}
    /b/search/sources/two.yaml: {text: "roots: /apps\nbefore: one\n"}
    /c/search/sources/cluster.yaml: {text: "roots: /apps\nbefore: conda\nafter: python\n"}
    /usr/local/cuda/lib64/libcudart.so.13: lib
  runs:
    - {run: find cudart --catalog $T/a, via: usr-local}
    - {run: find nccl --catalog $T/a, error: bad-catalog, says: did you mean usr-local}
    - {run: catalog validate $T/a, error: bad-catalog, causes: catalog-fault line=2 column=8}
    - {run: catalog validate $T/b, error: bad-catalog, says: in a cycle}
    - {run: catalog validate $T/c, error: bad-catalog, causes: catalog-fault line=3}

- name: validate reports a key that cannot do what it seems to
  files:
    /cuda/nvrtc.yaml: {text: "extends: true\ncuda: 12\n"}
    /narrow/nccl.yaml: {text: "extends: true\nplatforms: linux-x86_64\n"}
    /clear/cublas.yaml: {text: "extends: true\nlibrary: {requires: []}\n"}
    /optional/cublas.yaml: {text: "extends: true\nlibrary: {optional: cublasLt}\n"}
    /driver/nvcuvid.yaml: {text: "extends: true\nroots: /opt/driver\n"}
    /alias/nccl.yaml: {text: "extends: true\naliases: cudnn\n"}
    /relation/nccl.yaml: {text: "extends: true\nrelations: {kind: library, with: cudar, same: 2}\n"}
    /source/search/sources/loader-path.yaml: {text: "extends: true\nroots: /apps\n"}
    /major/search/rules.yaml: {text: "extends: true\nprefer_cuda: 21\n"}
    /off/curand.yaml: {text: "disabled: true\n"}
    /user/acme.yaml: {text: "library: {all: libacme.so.1, requires: curand}\n"}
  runs:
    - {run: catalog validate $T/cuda, warnings: no-effect, says: is still taken}
    - {run: catalog validate $T/narrow $T/clear, warnings: [no-effect, no-effect]}
    - {run: catalog validate $T/optional $T/driver $T/alias, warnings: [no-effect, no-effect, no-effect]}
    - {run: catalog validate $T/relation $T/source $T/major, warnings: [no-effect, no-effect, no-effect]}
    - {run: catalog validate $T/user --catalog $T/off, warnings: unmet-need, causes: disables-required name=curand users=acme}
    - {run: catalog validate $T/user $T/off, warnings: unmet-need}
