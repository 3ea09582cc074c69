- name: a line's needs and companions apply to that line alone
  files:
    /c/acme.yaml:
      text: |
        releases:
          - {linux: libacme.so.3, windows: acme64_3.dll, requires: nccl, companions: {linux: libacme_ops.so.3}}
          - {linux: libacme.so.2, companions: libacme_old.so.2}
    /new/lib/{libacme.so.3,libacme_ops.so.3,libnccl.so.2}: lib
    /{new,old}/lib/{libacme.so.2,libacme_old.so.2}: lib
  runs:
    - {run: plan acme --catalog $T/c --prefix /new, plan: [/new/lib/libnccl.so.2, /new/lib/libacme_ops.so.3, /new/lib/libacme.so.3]}
    - {run: plan acme --catalog $T/c --prefix /old, plan: [/old/lib/libacme_old.so.2, /old/lib/libacme.so.2]}

- name: a name that two lines have serves both majors, with each one's needs and wheel
  files:
    /c/acme.yaml:
      text: |
        packages: {pypi: acme-cu<major>}
        releases:
          - {cuda: 13, linux: libacme.so.2, pypi: acme, requires: nccl}
          - {cuda: 12, linux: libacme.so.2}
    /cuda-{11.8,12.4,13.0}/lib/{libacme.so.2,libnccl.so.2}: lib
  runs:
    - {run: plan acme --catalog $T/c --prefix /cuda-13.0, plan: [/cuda-13.0/lib/libnccl.so.2, /cuda-13.0/lib/libacme.so.2], cuda: "13.0"}
    - {run: plan acme --catalog $T/c --prefix /cuda-12.4, plan: /cuda-12.4/lib/libacme.so.2, cuda: "12.4"}
    - {run: find acme --catalog $T/c --prefix /cuda-11.8 --cuda 11, error: conflict}
    - {run: find acme --catalog $T/c --cuda 12, error: not-found, fix: pip install acme-cu12}
    - {run: find acme --catalog $T/c --cuda 13, error: not-found, lacks: acme-cu13}

- name: either form extends the other
  files:
    /long/cublasLt.yaml: {text: "extends: true\nlibrary: {linux: {file: libcublasLt.so.14, cuda: 14}}\n"}
    /lines/nccl.yaml: {text: "extends: true\nreleases: {linux: libnccl.so.3}\n"}
    /new/lib/{libcublasLt.so.14,libnccl.so.3}: lib
    /{new,old}/lib/{libcublasLt.so.12,libnccl.so.2}: lib
  runs:
    - {run: find cublasLt nccl --catalog $T/long --catalog $T/lines --prefix /new, paths: [/new/lib/libcublasLt.so.14, /new/lib/libnccl.so.3]}
    - {run: find cublasLt --catalog $T/long --prefix /old, paths: /old/lib/libcublasLt.so.12, cuda: "12"}
    - {run: find nccl --catalog $T/lines --prefix /old, paths: /old/lib/libnccl.so.2}

- name: a line that cannot be used is a fault at its place
  files:
    /nameless/acme.yaml: {text: "releases:\n  - {linux: libacme.so.2}\n  - {cuda: 12}\n"}
    /wheel/acme.yaml: {text: "releases: {linux: libacme.so.2, pypi: acme}\n"}
    /system/acme.yaml: {text: "releases: {linux: libacme.so.2, companions: {windows: a.dll}}\n"}
  runs:
    - {run: find acme --catalog $T/nameless, error: bad-catalog, causes: catalog-fault line=3 problem=a release line needs*}
    - {run: find acme --catalog $T/wheel, error: bad-catalog, causes: catalog-fault problem=a wheel is chosen*}
    - {run: find acme --catalog $T/system, error: bad-catalog, causes: catalog-fault problem=this line has companions*}
