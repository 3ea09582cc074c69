- name: a name that a higher layer repeats serves the majors of both
  files:
    /c/cusparse.yaml: {text: "extends: true\nreleases: [{cuda: 14, linux: libcusparse.so.12, requires: nvJitLink}]\n"}
    /c/nvJitLink.yaml: {text: "extends: true\nreleases: [{cuda: 14, linux: libnvJitLink.so.14}]\n"}
    /c/curand.yaml: {text: "extends: true\nreleases: [{cuda: 14, linux: libcurand.so.10}]\n"}
    /other/cudart.yaml: {text: "extends: true\nreleases: [{cuda: 14, windows: cudart64_14.dll}]\n"}
    /cuda-13.0/lib64/libcusparse.so.12: {needs: libnvJitLink.so.13}
    /cuda-14.0/lib64/libcusparse.so.12: {needs: libnvJitLink.so.14}
    /cuda-13.0/lib64/libnvJitLink.so.13: lib
    /cuda-14.0/lib64/libnvJitLink.so.14: lib
    /cuda-{11.8,14.0}/lib64/libcurand.so.10: lib
  runs:
    - {run: find cusparse --catalog $T/c --prefix /cuda-13.0, paths: /cuda-13.0/lib64/libcusparse.so.12, cuda: "13.0"}
    - {run: find cusparse curand --catalog $T/c --prefix /cuda-14.0, cuda: ["14.0", "14.0"]}
    - {run: find curand --catalog $T/c --prefix /cuda-11.8, cuda: "11.8"}
    - {run: catalog validate $T/other, warnings: unfinished}
    - {run: catalog validate $T/c, warnings: unfinished, causes: major-undeclared cuda=14}

- name: a major with no known minimum needs the driver of the one before
  files:
    /{open,filled,entry}/cudart.yaml: {text: "extends: true\nreleases: [{cuda: 14, linux: libcudart.so.14}]\n"}
    /open/search/rules.yaml: {text: "extends: true\ndriver: {minimum: {14: TODO}}\n"}
    /filled/search/rules.yaml: {text: "extends: true\ndriver: {minimum: {14: 620}}\n"}
    /cuda-14.0/lib64/libcudart.so.14: lib
  env: {CUDA_HOME: /cuda-14.0}
  runs:
    - {run: find cudart --catalog $T/entry --driver 535, warnings: driver-too-old, fix: to 580 or later}
    - {run: find cudart --catalog $T/open --driver 535, warnings: driver-too-old, fix: to 580 or later}
    - {run: find cudart --catalog $T/open --driver 580, cuda: "14.0"}
    - {run: find cudart --catalog $T/filled --driver 580, warnings: driver-too-old, fix: to 620 or later}
    - {run: find cudart --catalog $T/entry --gpu V100, warnings: gpu, causes: gpu-dropped cuda=14}
    - {run: catalog validate $T/open, warnings: unfinished, causes: value-to-fill key=driver/minimum/14 line=2}
    - {run: catalog validate $T/filled}

- name: what holds from CUDA 13 on holds for a later major once the rules have it
  live: true
  files:
    /{entry,whole}/cudart.yaml: {text: "extends: true\nreleases: [{cuda: 14, linux: libcudart.so.14}]\n"}
    /whole/search/rules.yaml: {text: "extends: true\ndriver: {minimum: {14: 620}}\n"}
    /site/nvidia/cu14/lib/libcudart.so.14: lib
  linux_host: it has Linux libraries
  runs:
    - {run: find cudart --catalog $T/entry --site-packages $T/site, error: not-found}
    - {run: catalog verify --catalog $T/entry --prefix $T/site, causes: directory-undeclared, says: 0 files proved}
    - {run: find cudart --catalog $T/whole --site-packages $T/site, paths: /site/nvidia/cu14/lib/libcudart.so.14, cuda: "14"}
    - {run: catalog verify --catalog $T/whole --prefix $T/site, problems: [], says: 1 file proved}
    - {run: find nvcc --catalog $T/whole --cuda 14, error: not-found, fix: nvidia-cuda-nvcc, lacks: nvidia-cuda-nvcc-cu}

- name: a toolkit of a major that the catalog lacks is never passed over in silence
  files:
    /opt/cuda-14.0/lib64/{libcudart.so.14,libcufft.so.12}: lib
    /opt/cuda-14.0/include/cuda_runtime.h: file
    /{bare/cuda-14.0,nameless}/lib64/libcudart.so.14: lib
    /usr/local/cuda-13.0/lib64/libcudart.so.13: lib
  runs:
    - run: find cudart --prefix /opt/cuda-14.0
      cuda: "13.0"
      warnings: old-catalog
      causes: major-unknown cuda=14 directory=/opt/cuda-14.0
      fix: nvfind catalog new
    - {run: find cudart, env: {CUDA_HOME: /opt/cuda-14.0}, cuda: "13.0", warnings: old-catalog}
    - {run: find cufft, env: {CUDA_HOME: /opt/cuda-14.0}, warnings: old-catalog}
    - {run: find cudart --cuda 13, env: {CUDA_HOME: /opt/cuda-14.0}, cuda: "13.0"}
    - {run: "find headers:cudart --prefix /opt/cuda-14.0", cuda: "14.0"}
    - {run: find cudart, cuda: "13.0"}
    - {run: find cudart --cuda 14 --prefix /opt/cuda-14.0, error: conflict, causes: draft-major cuda=14}
    - {run: doctor, env: {CUDA_HOME: /opt/cuda-14.0}, problems: warning old-catalog}
    - {run: find cudart --prefix /nameless, cuda: "13.0", warnings: old-catalog, causes: major-unknown directory=/nameless}
    - {run: find cudart, env: {CUDA_HOME: /nameless}, cuda: "13.0", warnings: old-catalog}
    - {run: doctor, env: {CUDA_HOME: /nameless}, problems: warning old-catalog}
    - {run: doctor, env: {CUDA_HOME: /bare/cuda-14.0}, problems: warning old-catalog}

- name: doctor tells of wheels for a major that the catalog lacks
  files:
    /site/nvidia/cu14/lib/libcudart.so.14: lib
    /site/nvidia_cuda_runtime-14.0.48.dist-info: dir
  runs:
    - {run: doctor --site-packages /site, problems: warning old-catalog, causes: major-unknown directory=/site}

- name: check says that it cannot judge a later name than the catalog's
  linux_host: it has Linux programs
  files:
    /app: {program: true, needs: libcudart.so.14}
    /old: {program: true, needs: libcudart.so.10.2}
    /cuda-14.0/lib64/{libcudart.so.14,libcudart.so.10.2}: lib
  runs:
    - {run: check /app, env: {LD_LIBRARY_PATH: /cuda-14.0/lib64}, problems: warning old-catalog, fix: cuda-14.0 --to release}
    - {run: check /app, exit: 1, causes: name-too-new name=libcudart.so.14}
    - {run: check /old, env: {LD_LIBRARY_PATH: /cuda-14.0/lib64}, problems: []}

- name: a site's plug-in for another CUDA is left out with the reason
  files:
    /c/nccl.yaml: {text: "extends: true\nlibrary: {opens: nccl-net}\n"}
    /c/nccl-net.yaml: {text: "roots: /apps/net/*\nlibrary: libnccl-net.so\n"}
    /apps/net/1/lib/libnccl-net.so: {needs: libcudart.so.12}
    /cuda-12.4/lib64/{libnccl.so.2,libcudart.so.12,libnvrtc.so.12,libnvrtc-builtins.so.12.4}: lib
    /cuda-13.0/lib64/{libnccl.so.2,libcudart.so.13,libcublasLt.so.13}: lib
  runs:
    - run: plan nccl --catalog $T/c --prefix /cuda-12.4
      plan: [/cuda-12.4/lib64/libnccl.so.2, /cuda-12.4/lib64/libcudart.so.12, /apps/net/1/lib/libnccl-net.so]
    - run: plan nccl --catalog $T/c --prefix /cuda-13.0
      plan: /cuda-13.0/lib64/libnccl.so.2
      warnings: preference-dropped
      causes: plugin-left-out entry=nccl-net path=/apps/net/1/lib/libnccl-net.so
    - {run: find nccl --catalog $T/c --prefix /cuda-13.0, cuda: "13.0"}
    - {run: plan cublasLt --prefix /cuda-13.0 --prefix /cuda-12.4, plan: /cuda-13.0/lib64/libcublasLt.so.13}
