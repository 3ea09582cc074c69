- name: find and check both take two parts of one release from two directories
  linux_host: it has Linux programs
  files:
    /app: {program: true, needs: libcublas.so.12}
    /a/libcublas.so.12.4.5.8: {link: libcublas.so.12, needs: libcublasLt.so.12}
    /same/libcublasLt.so.12.4.5.8: {link: libcublasLt.so.12}
    /other/libcublasLt.so.12.1.3.1: {link: libcublasLt.so.12}
    /unknown/libcublasLt.so.12: lib
  runs:
    - {run: find cublas, env: {LD_LIBRARY_PATH: "/a:/same"}, paths: /a/libcublas.so.12}
    - {run: check /app, env: {LD_LIBRARY_PATH: "/a:/same"}, problems: []}
    - {run: find cublas, env: {LD_LIBRARY_PATH: "/a:/other"}, error: conflict, causes: not-together}
    - {run: check /app, env: {LD_LIBRARY_PATH: "/a:/other"}, exit: 1, problems: error mixed-releases}
    - {run: find cublas, env: {LD_LIBRARY_PATH: "/a:/unknown"}, error: conflict, causes: not-together}
    - {run: check /app, env: {LD_LIBRARY_PATH: "/a:/unknown"}, exit: 1, problems: error mixed-releases}

- name: find and check both miss a symbol that has no version
  linux_host: it has Linux programs
  files:
    /app: {program: true, needs: libcusparse.so.12}
    /l/libcusparse.so.12: {imports: {libnvJitLink.so.12: [nvJitLinkVersion]}}
    /old/libnvJitLink.so.12: {exports: nvJitLinkCreate}
    /new/libnvJitLink.so.12: {exports: [nvJitLinkCreate, nvJitLinkVersion]}
  runs:
    - {run: find cusparse, env: {LD_LIBRARY_PATH: "/l:/old"}, error: conflict, causes: missing-symbol symbol=nvJitLinkVersion}
    - {run: check /app, env: {LD_LIBRARY_PATH: "/l:/old"}, exit: 1, causes: lacks-symbol symbol=nvJitLinkVersion}
    - {run: plan cusparse, env: {LD_LIBRARY_PATH: "/l:/old:/new"}, plan: [/new/libnvJitLink.so.12, /l/libcusparse.so.12]}
    - {run: check /app, env: {LD_LIBRARY_PATH: "/l:/new"}, problems: []}

- name: the catalog tells which symbols are the driver's
  linux_host: it has Linux programs
  files:
    /newer: {program: true, imports: {libcuda.so.1: [cuInit, cuGetProcAddress_v2]}}
    /plugin.so: {imports: {libcuda.so.1: [cuInit, cuda_helper, cubic]}}
    /storage.so: {imports: {libcuda.so.1: [cuInit], libcufile.so.0: [cuFileRead]}}
    /l/libcuda.so.1: {exports: cuInit}
    /l/libcurand.so.10: {imports: {libcuda.so.1: [cuGetProcAddress_v2]}}
  env: {LD_LIBRARY_PATH: /l}
  runs:
    - {run: check /newer, exit: 1, causes: lacks-symbol path=/l/libcuda.so.1 symbol=cuGetProcAddress_v2}
    - {run: check /plugin.so, problems: []}
    - {run: check /storage.so, exit: 1, problems: error not-found}
    - {run: find curand, paths: /l/libcurand.so.10, warnings: no-driver, causes: missing-symbol symbol=cuGetProcAddress_v2, fix: upgrade the driver}

- name: one program's private driver is not another's
  linux_host: it has Linux programs
  files:
    /a: {program: true, needs: [libcuda.so.1, libcurand.so.10, libnccl.so.2], rpath: /private}
    /b: {program: true, needs: libcudart.so.12}
    /private/libcuda.so.470.256.02: {link: libcuda.so.1}
    /private/{libnvidia-ptxjitcompiler.so.1,libcurand.so.10}: lib
    /l/libcuda.so.550.54.15: {link: libcuda.so.1}
    /l/libcudart.so.12: lib
  env: {LD_LIBRARY_PATH: /l}
  runs:
    - {run: check /a /b, exit: 1, problems: error not-found}
    - {run: check /b /a, exit: 1, problems: error not-found}

- name: a bare toolkit has the late companions of its core
  linux_host: its tree has links
  files:
    /site/cudart.yaml: {text: "extends: true\nlibrary: {companions: [{file: libcudart-late.so.12, late: true}]}\n"}
    /env/lib/{libcudart.so.12,libcudart-late.so.12}: lib
  env: {CONDA_PREFIX: /env}
  runs:
    - {run: toolkit --catalog $T/site --to $T/bare, warnings: no-compiler, tree: &tree [lib/libcudart-late.so libcudart-late.so.12, lib/libcudart-late.so.12 /env/lib/libcudart-late.so.12, lib/libcudart.so libcudart.so.12, lib/libcudart.so.12 /env/lib/libcudart.so.12, lib64 lib]}
    - {run: toolkit cudart --catalog $T/site --to $T/named, warnings: no-compiler, tree: *tree}

- name: this machine's processor does not count in a sysroot
  target: linux-x86_64
  linux_host: it has Linux programs
  files:
    /app: {program: true, needs: libcudart.so.12}
    /{l,l/glibc-hwcaps/x86-64-v2}/libcudart.so.12: lib
  env: {LD_LIBRARY_PATH: /l}
  runs:
    - {run: find cudart, paths: /l/libcudart.so.12}
    - {run: check /app, problems: [], causes: by-library-path path=/l/libcudart.so.12}

- name: a fix is also a list of steps
  linux_host: it has Linux programs
  files:
    /app: {program: true, needs: libcudnn.so.8, runpath: /kit/lib}
    /stubs/libcudart.so.12: lib
    /kit/lib/libcudart.so.12: lib
  runs:
    - {run: "find cudnn>=9.3 --cuda 12", error: not-found, steps: "install conda cudnn>=9.3 cuda-version=12"}
    - {run: check /app, exit: 1, fix: "==8.*"}
    - {run: find cudart, env: {NVFIND_PIN_CUDART: /none}, error: not-found, steps: unset NVFIND_PIN_CUDART}
    - {run: doctor, env: {LD_LIBRARY_PATH: "/stubs:/kit/lib"}, exit: 1, steps: take-off LD_LIBRARY_PATH /kit/lib /stubs}
