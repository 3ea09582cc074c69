# Files that both the engine and the JSON Schemas must accept, or both refuse. Each is laid over the bundled catalog.
good:
  acme.yaml:
    - '{library: x, aliases: acme-runtime, refuse: [{version: ">=2.1, !=2.2.*, <3"}, {under: /old, reason: retired}]}'
    - '{library: x, headers: x.h, refuse: {version: "(~=2.1)"}, relations: {kind: library, with: "headers:<NAME>", not_older: 2}}'
    - "library: libacme.so.1"
    - "releases: {linux: libacme.so.1}"
    - "{releases: [{cuda: 13, linux: a.so.2, pypi: a, opens: nvrtc}, {windows: [a.dll], companions: b.dll}], library: {requires: cudart}}"
    - "library: [libacme.so.2, {file: libacme.so.1, cuda: [11, '12']}]"
    - |
      format: 1
      platforms: [linux-x86_64]
      roots: [$ACME_HOME, /opt/acme/*]
      library:
        linux: [libacme.so.2, libacme.so.1]
        windows: [acme64_2.dll]
        requires: [cudart]
      headers:
        marker: acme.h
    - "{format: '1', description: 12.10, cuda: any, headers: acme/acme.h}"
    - "{cuda: [12, 13], numbered_as_cuda: yes, wheel: acme/x, layout: toolkit, program: {windows: acme.exe}}"
    - "{roots: {linux: '~/x', windows: 'C:\\Acme'}, preferred_roots: '${A}/b', static: {linux-aarch64: a.a}}"
    - "library: {linux: {file: a.so}, requires: {name: cudart, together: true, for: a.so}, optional: ~}"
    - "library: {all: a.so, companions: {linux: [b.so, {file: c.so, optional: true, cuda: 12}]}, load: deepbind}"
    - "bitcode: {all: a.bc, dirs: {root: lib, wheel: {linux: [{dir: x, cuda: 12}]}}, packages: {pypi: []}}"
    - "headers: {marker: [a.h, b.h], version: {file: v.h, macros: [A, B]}, platforms: linux}"
    - "disabled: true"
  nccl.yaml:
    - "{extends: true, roots: /x}"
    - "{extends: true, library: {requires: cudart}}"
  search/order.yaml:
    - "{extends: true, sources: cuda-path}"
  search/sources/conda.yaml:
    - "disabled: true"
    - "{roots: $X, trees: [conda, root], kinds: library, dirs: {library: .}}"
  search/layouts/ours.yaml:
    - "{toolkit: false, library: {root: {linux: [lib/<multiarch>]}}}"
  search/rules.yaml:
    - "{extends: true, driver: {minimum: {14: 620}}, placeholders: {site: {linux: x}}}"
bad:
  acme.yaml:
    - "releases: []"
    - "releases: libacme.so.1"
    - "releases: {linux: a.so, roots: /x}"
    - "{releases: {linux: a.so}, program: {uses: nvcc}}"
    - '{library: x, refuse: {version: "2.20"}}'
    - '{library: x, refuse: {version: ">=2.*"}}'
    - '{library: x, refuse: {version: "~=2"}}'
    - '{library: x, refuse: {version: "<2,"}}'
    - '{library: x, relations: {kind: library, with: "header:cudart", same: 2}}'
    - '{library: x, relations: {kind: library, with: cudart, same: 0}}'
    - ""
    - "[library]"
    - "just text"
    - "roots: /opt"
    - "library:"
    - "library: []"
    - "library: {requires: cudart}"
    - "library: {linux: []}"
    - "headers: {platforms: linux}"
    - "{format: 2, library: a.so}"
    - "{format: one, library: a.so}"
    - "{libary: a.so}"
    - "library: {linux: a.so, require: cudart}"
    - "library: {macos: a.dylib}"
    - "library: /opt/a.so"
    - "library: a.so, b.so"
    - "library: [[a.so]]"
    - "library: [a.so, ~]"
    - "library: [{cuda: 12}]"
    - "library: [{file: a.so, cuda: 12.4}]"
    - "library: [{file: a.so, cuda: 0}]"
    - "library: [{file: a.so, cuda: 64}]"
    - "library: [{file: a.so, cuda: any}]"
    - "library: {linux: a.so, driver: 1}"
    - "library: {linux: a.so, requires: 'cu blas'}"
    - "library: {linux: a.so, load: [lazy]}"
    - "library: {linux: a.so, dirs: {toolkit: lib}}"
    - "library: {linux: a.so, dirs: {root: /lib}}"
    - "library: {linux: a.so, dirs: lib}"
    - "program: {linux: a, requires: cudart}"
    - "headers: {marker: a.h, version: {file: v.h}}"
    - "{platforms: [linux-ppc64], library: a.so}"
    - "{roots: '${A', library: a.so}"
    - "{roots: '${A:-b}', library: a.so}"
    - "{roots: '/a, /b', library: a.so}"
    - "{roots: '', library: a.so}"
    - "{roots: {path: /a}, library: a.so}"
    - "{description: [a], library: a.so}"
    - "{cuda: new, library: a.so}"
    - "{packages: {npm: a}, library: a.so}"
    - "{disabled: maybe, library: a.so}"
  search/order.yaml:
    - "source: [conda]"
    - "sources: {conda: 1}"
  search/sources/conda.yaml:
    - "{from: nowhere}"
    - "{roots: $X, kinds: libraries}"
    - "{roots: $X, dirs: lib}"
  search/layouts/ours.yaml:
    - "library: lib"
  search/rules.yaml:
    - "{extends: true, driver: {minimum: {new: 620}}}"
    - "{extends: true, driver: {minimum: {14: 620.1}}}"
