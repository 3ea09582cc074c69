- name: NVRTC off the search path gets the builtins beside it
  live: true
  files:
    /odd/libnvrtc.so.12.4.127: {link: libnvrtc.so.12, opens: libnvrtc-builtins.so.12.4}
    /{odd,rival}/libnvrtc-builtins.so.{12.1,12.4}: lib
  env: {NVFIND_PIN_NVRTC: $T/odd}
  runs:
    - {run: load nvrtc, loads: &own [/odd/libnvrtc-builtins.so.12.4, /odd/libnvrtc.so.12]}
    - {run: load nvrtc, env: {LD_LIBRARY_PATH: $T/rival}, loads: *own}
    - {run: load nvrtc, env: {LD_LIBRARY_PATH: $T/odd}, preloads: [], loads: [/odd/libnvrtc.so.12, /odd/libnvrtc-builtins.so.12.4]}
    - {run: load nvrtc, env: {LD_PRELOAD: $T/rival/libnvrtc-builtins.so.12.4}, warnings: foreign-companion, causes: rival-loaded other=/rival/libnvrtc-builtins.so.12.4}

- name: a wheel's NVRTC has no minor in its name
  files:
    /sp/nvidia/cuda_nvrtc/lib/{libnvrtc.so.12,libnvrtc.alt.so.12,libnvrtc-builtins.so.12.6,libnvrtc-builtins.alt.so.12.6}: lib
    /bare/lib/libnvrtc.so.12: lib
    /cut/lib/libnvrtc.so.12: lib
    /cut/lib/libnvrtc-builtins.so.12.6: {cut: 3000}
  runs:
    - run: plan nvrtc --site-packages /sp
      plan: [/sp/nvidia/cuda_nvrtc/lib/libnvrtc-builtins.so.12.6, /sp/nvidia/cuda_nvrtc/lib/libnvrtc.so.12]
    - {run: plan nvrtc --prefix /bare, plan: /bare/lib/libnvrtc.so.12, warnings: missing-companion}
    - {run: plan nvrtc --prefix /cut, plan: /cut/lib/libnvrtc.so.12, warnings: broken-companion, causes: segments-cut-short companion=/cut/lib/libnvrtc-builtins.so.12.6}

- name: cuDNN's parts are planned in the order of their needs, and not preloaded if it finds them
  live: true
  files:
    /cudnn/lib/libcudnn.so.9: {runpath: $ORIGIN}
    /cudnn/lib/libcudnn_graph.so.9: {needs: libcudnn_engines_precompiled.so.9, runpath: $ORIGIN}
    /cudnn/lib/libcudnn_{ops,cnn,adv,heuristic,engines_precompiled,engines_runtime_compiled}.so.9: lib
    /cudnn/lib/libcublasLt.so.12: lib
    /rival/libcudnn_ops.so.9: lib
  env: {CUDNN_PATH: $T/cudnn}
  runs:
    - run: load cudnn
      loads: [/cudnn/lib/libcublasLt.so.12, /cudnn/lib/libcudnn.so.9]
      plan:
        - /cudnn/lib/libcublasLt.so.12
        - /cudnn/lib/libcudnn_engines_precompiled.so.9
        - /cudnn/lib/libcudnn_graph.so.9
        - /cudnn/lib/libcudnn_ops.so.9
        - /cudnn/lib/libcudnn_cnn.so.9
        - /cudnn/lib/libcudnn_adv.so.9
        - /cudnn/lib/libcudnn_heuristic.so.9
        - /cudnn/lib/libcudnn_engines_runtime_compiled.so.9
        - /cudnn/lib/libcudnn.so.9
    - run: load cudnn
      env: {LD_LIBRARY_PATH: $T/rival}
      loads: [/cudnn/lib/libcublasLt.so.12, /cudnn/lib/libcudnn_ops.so.9, /cudnn/lib/libcudnn.so.9]

- name: a wheel's cuDNN lacks an engine that the system has from another release
  target: linux-x86_64
  files:
    /sp/nvidia/cudnn/lib/libcudnn.so.9: {runpath: $ORIGIN}
    /sp/nvidia/cudnn/lib/libcudnn_{graph,ops,cnn,adv,heuristic,engines_precompiled}.so.9: lib
    /sp/nvidia/cublas/lib/libcublasLt.so.12: lib
    /usr/lib/x86_64-linux-gnu/libcudnn_engines_runtime_compiled.so.9.1.0: {link: libcudnn_engines_runtime_compiled.so.9}
  runs:
    - run: plan cudnn --site-packages /sp
      paths: /sp/nvidia/cudnn/lib/libcudnn.so.9
      warnings: foreign-companion
      causes: companion-elsewhere other=/usr/lib/x86_64-linux-gnu/libcudnn_engines_runtime_compiled.so.9
    - {run: doctor --site-packages /sp, problems: warning foreign-companion}

- name: a rival under the full version cannot be beaten
  files:
    /sp/nvidia/cudnn/lib/libcudnn.so.9: {runpath: $ORIGIN}
    /sp/nvidia/cudnn/lib/libcudnn_{graph,ops,cnn,adv,heuristic,engines_precompiled,engines_runtime_compiled}.so.9: lib
    /sp/nvidia/cublas/lib/libcublasLt.so.12: lib
    /sp/nvidia_cudnn_cu12-9.19.0.56.dist-info: dir
    /rival/libcudnn_ops.so.9.19.0: {soname: libcudnn_ops.so.9}
  runs:
    - {run: find cudnn --site-packages /sp, preloads: []}
    - run: find cudnn --site-packages /sp
      env: {LD_LIBRARY_PATH: /rival}
      warnings: foreign-companion
      causes: rival-first other=/rival/libcudnn_ops.so.9.19.0

- name: a frozen app links one cuDNN part into its top folder
  live: true
  unsanitized: a sanitizer's dlopen hides the caller's RUNPATH
  files:
    /app/nvidia/cudnn/lib/libcudnn.so.9: {runpath: $ORIGIN, opens: libcudnn_graph.so.9}
    /app/nvidia/cudnn/lib/libcudnn_graph.so.9: {runpath: $ORIGIN, opens: libcudnn_engines_precompiled.so.9}
    /app/nvidia/cudnn/lib/libcudnn_{ops,cnn,adv,heuristic,engines_precompiled,engines_runtime_compiled}.so.9: lib
    /app/libcublasLt.so.12: lib
    /app/libcudnn.so.9: -> nvidia/cudnn/lib/libcudnn.so.9
    /top/libcudnn_graph.so.9: -> ../app/nvidia/cudnn/lib/libcudnn_graph.so.9
  runs:
    - run: load cudnn
      env: {LD_LIBRARY_PATH: $T/app}
      paths: /app/nvidia/cudnn/lib/libcudnn.so.9
      loads:
        - /app/libcublasLt.so.12
        - /app/nvidia/cudnn/lib/libcudnn.so.9
        - /app/nvidia/cudnn/lib/libcudnn_graph.so.9
        - /app/nvidia/cudnn/lib/libcudnn_engines_precompiled.so.9
    - run: load cudnn
      env: {LD_LIBRARY_PATH: $T/top:$T/app}
      loads:
        - /app/libcublasLt.so.12
        - /app/nvidia/cudnn/lib/libcudnn_graph.so.9
        - /app/nvidia/cudnn/lib/libcudnn_engines_precompiled.so.9
        - /app/nvidia/cudnn/lib/libcudnn.so.9

- name: companions that need their library, or will not load
  live: true
  files:
    /catalog/acme.yaml: {text: "library: {linux: libacme.so.1, companions: [libafter.so, libodd.so, liblost.so]}"}
    /acme/lib/libacme.so.1: lib
    /acme/lib/libafter.so: {needs: libacme.so.1}
    /acme/lib/libodd.so: {code: "int nowhere(void); void* use = nowhere;"}
    /acme/lib/liblost.so: {needs: libnowhere.so.1}
  runs:
    - run: load acme --catalog $T/catalog --prefix $T/acme
      loads: [/acme/lib/libacme.so.1, /acme/lib/libafter.so]
      warnings: [broken-companion, broken-companion]
      causes: [need-not-supplied name=libnowhere.so.1, "companion-failed error=/acme/lib/libodd.so: undefined symbol: nowhere*"]

- name: a part of another release lies beside the library
  files:
    /cudnn/lib/libcudnn.so.9.10.2: {link: libcudnn.so.9}
    /cudnn/lib/libcudnn_graph.so.9.10.2: {link: libcudnn_graph.so.9}
    /cudnn/lib/libcudnn_ops.so.9.1.0: {link: libcudnn_ops.so.9}
    /cudnn/lib/libcudnn_{cnn,adv,heuristic,engines_precompiled,engines_runtime_compiled}.so.9: lib
    /cudnn/lib/libcublasLt.so.12: lib
  runs:
    - {run: find cudnn --prefix /cudnn, warnings: foreign-companion, causes: other-release companion=/cudnn/lib/libcudnn_ops.so.9 companion_version=9.1.0}
