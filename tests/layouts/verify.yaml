- name: verify proves each kind that a tree has
  files:
    /c/acme.yaml:
      text: |
        library: {linux: libacme.so.2, requires: cudart}
        program: acme
        headers: {marker: acme.h, version: {file: acme.h, macros: [ACME_MAJOR, ACME_MINOR]}}
    /t/lib/libacme.so.2.4.1: {link: libacme.so.2, needs: libcudart.so.12}
    /t/bin/acme: program
    /t/include/acme.h: {text: "#define ACME_MAJOR 2\n#define ACME_MINOR 4\n"}
  runs:
    - run: catalog verify --prefix $T/t --catalog $T/c
      problems: []
      says: ["acme  library  /t/lib/libacme.so.2", "acme  program  /t/bin/acme", "acme  headers  /t/include", 3 files proved]
    - {run: catalog verify nccl --prefix $T/t, exit: 1, problems: error not-found, causes: nothing-proved entry=nccl}
    - {run: catalog verify nothing --prefix $T/t, error: unknown-name}
    - {run: catalog verify, error: usage}
    - {run: catalog verify --prefix $T/none, error: usage, causes: bad-prefix}

- name: a name that the entry does not declare is an error
  files:
    /c/acme.yaml: {text: "library: libacme.so.2\n"}
    /t/lib/libacme.so.1.5: {link: libacme.so.1}
    /t/lib/libacme.so: -> libacme.so.1
    /t/lib/stubs/libnccl.so.7: lib
  runs:
    - run: catalog verify --prefix $T/t --catalog $T/c
      exit: 1
      problems: error contradicted
      causes: name-undeclared entry=acme path=/t/lib/libacme.so.1

- name: a tool's private files are notes, and only a few of them are printed
  files:
    /t/tool/host/{libcupti.so.10.2,libone.so,libtwo.so,libthree.so,libfour.so,libfive.so}: lib
  runs:
    - {run: catalog verify --prefix $T/t, causes: name-undeclared entry=cupti, says: [/t/tool/host has 2 more, "0 errors, 6 notes"]}

- name: a need that requires lacks is an error, also if it is required of another release only
  files:
    /none/acme.yaml: {text: "library: libacme.so.2\n"}
    /other/acme.yaml: {text: "releases: [{linux: libacme.so.3, requires: cudart}, {linux: libacme.so.2}]\n"}
    /optional/acme.yaml: {text: "library: {all: libacme.so.2, optional: cudart}\n"}
    /t/lib/libacme.so.2: {needs: libcudart.so.12}
  runs:
    - {run: catalog verify --prefix $T/t --catalog $T/none, exit: 1, causes: need-undeclared name=libcudart.so.12 other=cudart, says: 0 files proved}
    - {run: catalog verify --prefix $T/t --catalog $T/other, exit: 1, causes: need-undeclared}
    - {run: catalog verify --prefix $T/t --catalog $T/optional, problems: warning uncovered, causes: need-only-optional}

- name: a CUDA major that the needs or the toolkit contradict is an error
  files:
    /c/acme.yaml: {text: "library: {all: {file: libacme.so.2, cuda: 13}, requires: cudart}\n"}
    /linked/lib/libacme.so.2: {needs: libcudart.so.12}
    /kit/lib/libcublasLt.so.13: lib
    /kit/version.json: {text: '{"cuda": {"version": "14.0.0"}}'}
  runs:
    - {run: catalog verify --prefix $T/linked --catalog $T/c, exit: 1, causes: major-contradicted declared=13 cuda=12}
    - {run: catalog verify --prefix $T/kit, exit: 1, causes: major-contradicted entry=cublasLt cuda=14}

- name: a marker or version macros that the headers contradict are errors
  files:
    /marker/acme.yaml: {text: "library: libacme.so.2\nheaders: acme_api.h\n"}
    /macro/acme.yaml: {text: "library: libacme.so.2\nheaders: {marker: acme.h, version: {file: acme.h, macros: [A, C]}}\n"}
    /swapped/acme.yaml: {text: "library: libacme.so.2\nheaders: {marker: acme.h, version: {file: acme.h, macros: [B, A]}}\n"}
    /{t,bare}/lib/libacme.so.2.4.1: {link: libacme.so.2}
    /t/include/acme.h: {text: "#define A 2\n#define B 4\n"}
  runs:
    - {run: catalog verify --prefix $T/t --catalog $T/marker, exit: 1, causes: marker-contradicted marker=acme_api.h}
    - {run: catalog verify --prefix $T/bare --catalog $T/marker, problems: []}
    - {run: catalog verify --prefix $T/t --catalog $T/macro, exit: 1, causes: macro-undefined macro=C}
    - {run: catalog verify --prefix $T/t --catalog $T/swapped, exit: 1, causes: macros-contradicted version=4.2 other_version=2.4.1}

- name: what no entry covers, and names among the strings, are notes
  linux_host: its library has code
  files:
    /env/lib/libnccl.so.2: {code: 'const char* plugin = "libnccl-net.so"; const char* ours = "libnccl.so";'}
    /env/lib/{libcuacme.so.1,libz.so.1}: lib
    /env/odd/libnvJitLink.so.12: lib
    /env/conda-meta/libcuacme-1.0-0.json: {text: '{"license": "LicenseRef-NVIDIA-End-User-License-Agreement", "files": ["lib/libcuacme.so.1"]}'}
    /env/conda-meta/libzlib-1.3-0.json: {text: '{"license": "Zlib", "files": ["lib/libz.so.1"]}'}
  runs:
    - run: catalog verify --prefix $T/env
      problems: [warning uncovered, warning uncovered, warning uncovered]
      causes: [names-in-strings names=libnccl-net.so, in-no-entry path=/env/lib/libcuacme.so.1, directory-undeclared request=nvJitLink]
    - {run: catalog verify nccl --prefix $T/env, problems: warning uncovered, no_causes: in-no-entry}

- name: a tree for Windows is verified on any machine
  target: windows-x86_64
  files:
    /t/bin/cudart64_14.dll: lib
    /t/bin/nvJitLink_120_0.dll: {needs: [nvrtc64_120_0.dll, KERNEL32.dll]}
  runs:
    - run: catalog verify --prefix $T/t
      exit: 1
      problems: [error contradicted, error contradicted]
      causes: [name-undeclared path=/t/bin/cudart64_14.dll, need-undeclared entry=nvJitLink other=nvrtc]
    - {run: catalog verify cudart --prefix $T/t --target linux-aarch64, exit: 1, causes: nothing-proved target=linux-aarch64}

- name: a miss names a version that the catalog does not declare, and its lines make it a hit
  files:
    /usr/local/cuda/lib64/libcudart.so.14.0.48: {link: libcudart.so.14}
    /usr/local/cuda/lib64/libcudart.so: -> libcudart.so.14
    /usr/local/cuda/lib64/libnccl.so.2.20.5: {soname: libnccl.so.2}
    /usr/local/cuda/lib64/libnvrtc.so.14: empty
    /old/lib/libcudart.so.12: lib
    /c/cudart.yaml: {text: "extends: true\nreleases: [{cuda: 14, linux: libcudart.so.14}]\n"}
  runs:
    - run: find cudart
      error: not-found
      causes: name-undeclared path=/usr/local/cuda/lib64/libcudart.so.14
      says: [cudart.yaml, "extends: true", "releases: [{cuda: 14, linux: libcudart.so.14}]"]
    - {run: find cudart --cuda 14 --prefix /old, error: conflict, causes: name-undeclared}
    - {run: find cudart --catalog $T/c, paths: /usr/local/cuda/lib64/libcudart.so.14, cuda: "14.0"}
    - {run: find nccl, error: not-found, no_causes: name-undeclared}
    - {run: find nvrtc, error: not-found, no_causes: name-undeclared}
