# Catalog layers lie on this machine, not in the sysroot, hence $T.
- name: the highest layer's file wins
  linux_host: Windows has its user catalog elsewhere
  files:
    /me/.config/nvfind/catalog/acme.yaml: {text: "{roots: /home, library: libacme.so.1}"}
    /xdg/nvfind/catalog/ACME.yml: {text: "{roots: /xdg, library: libacme.so.1}"}
    /a/vendor/acme.yaml: {text: "{roots: /a, library: libacme.so.1}"}
    /b/acme.yaml: {text: "{roots: /b, library: libacme.so.1}"}
    /high/nvfind/acme.yaml: file
    /{home,xdg,a,b}/lib/libacme.so.1: lib
  env: {HOME: $T/me}
  runs:
    - {run: find acme, paths: /home/lib/libacme.so.1}
    - {run: find acme, env: {XDG_CONFIG_HOME: $T/xdg}, paths: /xdg/lib/libacme.so.1}
    - {run: find acme, env: {NVFIND_CATALOG_PATH: "$T/a::$T/b"}, paths: /a/lib/libacme.so.1}
    - {run: find acme --catalog $T/b --catalog $T/a, env: {NVFIND_CATALOG_PATH: $T/a}, paths: /b/lib/libacme.so.1}
    - {run: find acme --isolated, env: {NVFIND_CATALOG_PATH: $T/a}, error: unknown-name}
    - {run: find acme --isolated --catalog $T/b, paths: /b/lib/libacme.so.1}
    - {run: find acme --catalog $T/none, error: usage}
    - {run: find acme --catalog $T/b, env: {XDG_CONFIG_HOME: $T/high}, warnings: misplaced-catalog}
    - {run: catalog validate, env: {XDG_CONFIG_HOME: $T/high}, warnings: misplaced-catalog, causes: catalog-misplaced path=/high/nvfind/acme.yaml}
    - {run: find acme --catalog $T/b/acme.yaml, error: usage, causes: bad-layer path=/b/acme.yaml, fix: name the directory}
    - {run: find acme, env: {NVFIND_CATALOG_PATH: $T/none}, warnings: bad-variable}

- name: extends merges, and disabled removes
  files:
    /site/nccl.yaml: {text: "extends: true\nroots: /site\nlibrary: {linux: libnccl.so.3}\ndescription: Ours\n"}
    /dev/nccl.yaml: {text: "extends: true\npreferred_roots: [/nowhere, ~/nccl/]\n"}
    /off/nccl.yaml: {text: "disabled: true\n"}
    /typo/search/sources/cnoda.yaml: {text: "disabled: true"}
    /plain/acme.yaml: {text: "roots: '$T/cuda [12]/*'\nlibrary: liba.so.2"}
    /cuda [12]: dir
    /off/cublasLt.yaml: {text: "disabled: true\n"}
    /typo/ncl.yaml: {text: "extends: true\nroots: /site\n"}
    /{site,product}/lib/libnccl.so.{2,3}: lib
    /{me/nccl,sp/nvidia/nccl}/lib/libnccl.so.2: lib
    /product/lib/{libcublas.so.12,libcublasLt.so.12}: lib
    /product/include/nccl.h: file
  env: {HOME: /me, NCCL_HOME: /product}
  runs:
    - run: find nccl --catalog $T/site
      paths: /site/lib/libnccl.so.3
      via: catalog-root
    - {run: find headers:nccl --catalog $T/site, paths: /product/include}
    - {run: find nccl --catalog $T/dev --catalog $T/site --site-packages /sp, paths: /me/nccl/lib/libnccl.so.2, via: prefix}
    - run: catalog show NCCL --catalog $T/dev --catalog $T/site
      says: ["# from /dev/nccl.yaml\n# over /site/nccl.yaml\n# over ", "roots: [/site, $NCCL_HOME]", "[libnccl.so.3, libnccl.so.2]", "description: Ours"]
      lacks: extends
    - {run: find nccl --catalog $T/off, error: unknown-name, causes: entry-disabled file=/off/nccl.yaml}
    - {run: find nccl --catalog $T/site --catalog $T/off, error: unknown-name}
    - {run: list --catalog $T/off, lacks: "\nnccl "}
    - {run: find cublas --catalog $T/off --prefix /product, error: not-found, causes: need-disabled entry=cublasLt}
    - {run: find ncl --catalog $T/typo, error: bad-catalog, causes: catalog-fault file=/typo/ncl.yaml line=1 column=10 problem=no lower layer has 'ncl'*}

- name: a site reorders, drops and adds sources
  target: linux-x86_64
  files:
    /first/search/order.yaml: {text: "extends: true\nsources: cuda-path\n"}
    /drop/search/sources/loader-cache.yaml: {text: "disabled: true\n"}
    /add/search/sources/cluster.yaml: {text: "roots: /apps/cuda/*\n"}
    /add/search/order.yaml: {text: "extends: true\nsources: [cluster]\n"}
    /forgot/search/sources/cluster.yaml: {text: "roots: /apps/cuda/*\n"}
    /wrong/search/order.yaml: {text: "sources: [cuda-pth]\n"}
    /{cached,module/lib64,apps/cuda/12.9/lib64,apps/cuda/12.10/lib64}/libcudart.so.12: lib
  cache: /cached/libcudart.so.12
  env: {CUDA_HOME: /module}
  runs:
    - {run: find cudart, paths: /cached/libcudart.so.12}
    - {run: find cudart --catalog $T/first, paths: /module/lib64/libcudart.so.12}
    - {run: find cudart --catalog $T/drop, paths: /module/lib64/libcudart.so.12}
    - {run: find cudart --catalog $T/add, paths: /apps/cuda/12.10/lib64/libcudart.so.12, via: cluster, cuda: "12.10"}
    - {run: catalog show search/order --catalog $T/first, says: "- cuda-path\n  - python"}
    - {run: catalog validate $T/forgot, error: bad-catalog, causes: "catalog-fault problem=search/order.yaml does not list 'cluster', so it is never searched*"}
    - {run: find cudart --catalog $T/wrong, error: bad-catalog, causes: "catalog-fault file=/wrong/search/order.yaml line=1 column=11 problem=there is no search/sources/cuda-pth.yaml; did you mean cuda-path?"}

- name: a broken file fails only what needs it
  unprivileged: true
  files:
    /site/nvrtc.yaml: {text: "library:\n  linx: libnvrtc.so.12\n"}
    /site/cufft.yaml: file
    /site/cufft.yaml.rpmnew: file
    /site/curand.yaml: {text: "library: libcurand.so.10"}
    /site/./curand.yaml: closed
    /site/nvjpeg.yaml: fifo
    /cuda/lib64/{libcudss.so.0,libcublas.so.12,libcublasLt.so.12}: lib
  env: {NVFIND_CATALOG_PATH: $T/site, CUDA_HOME: /cuda}
  runs:
    - {run: find cublas, paths: /cuda/lib64/libcublas.so.12}
    - {run: find nvrtc, error: bad-catalog, says: "/site/nvrtc.yaml:2:3: unknown key 'linx'; did you mean linux?"}
    - {run: find curand, error: bad-catalog, causes: "catalog-fault file=/site/curand.yaml line=1 column=1 problem=the file cannot be read: Permission denied"}
    - {run: find nvjpeg, error: bad-catalog, causes: catalog-fault file=/site/nvjpeg.yaml problem=the file is not a regular file}
    - {run: find cudss, paths: /cuda/lib64/libcudss.so.0, warnings: bad-catalog}
    - {run: list, warnings: bad-catalog, says: [/cuda/lib64/libcublas.so.12, "nvrtc.yaml:2:3", bad-catalog]}
    - run: doctor
      exit: 1
      problems: [error bad-catalog, error bad-catalog, error bad-catalog, error bad-catalog]
      says: wins for cublas

- name: validate reports all problems at once
  files:
    /site/keys.yaml: {text: "library: libkeys.so.1\nroots: /a\nroots: /b\nplatform: linux\n"}
    /site/types.yaml: {text: "library:\n  linux: {file: x}\n  requires: [cudrt, npp]\n  driver: perhaps\n  optional: [[a]]\n"}
    /site/one.yaml: {text: "library: {linux: libone.so, requires: [two, nowhere]}"}
    /site/two.yaml: {text: "library: {linux: libtwo.so, optional: one}"}
    /site/{a/twin.yaml,b/Twin.yml}: {text: "library: libtwin.so"}
    /site/{a/b/deep.yaml,acme.yaml.txt,search/stray.yaml}: {text: "library: libdeep.so"}
    /site/newer.yaml: {text: "format: 2\nflavour: x\n"}
    /site/{README.md,keys.yaml~,.keys.yaml.swp,#keys.yaml#,keys.yaml.bak,.git/config}: file
    /good/acme.yaml: {text: "library: {linux: libacme.so.1, requires: cudart}"}
    /good/nccl.yaml: {text: "extends: true\nroots: /x"}
    /hidden/acme.yaml: {text: "libary: x"}
  runs:
    - run: catalog validate $T/site
      error: bad-catalog
      says: "keys.yaml:3:1: duplicate key 'roots'\n  roots: /b\n  ^"
      causes:
        - catalog-fault file=/site/keys.yaml line=4 column=1 problem=unknown key 'platform'; did you mean platforms?
        - catalog-fault file=/site/types.yaml line=3 column=14 problem=unknown dependency 'cudrt'; did you mean cudart?
        - catalog-fault file=/site/types.yaml line=3 column=21 problem=the dependency 'npp' has no library
        - catalog-fault file=/site/types.yaml line=4 column=11 problem=expected true or false, found 'perhaps'
        - catalog-fault file=/site/types.yaml line=5 column=14 problem=expected a name*
        - catalog-fault problem=unknown dependency 'nowhere'
        - "catalog-fault problem=dependency cycle: one -> two -> one"
        - catalog-fault file=/site/b/Twin.yml line=1 column=1 problem=two files for*
        - catalog-fault file=/site/a/b/deep.yaml line=1 column=1 problem=no layer would read this file*
        - catalog-fault file=/site/acme.yaml.txt line=1 column=1 problem=no layer would read*
        - catalog-fault file=/site/search/stray.yaml line=1 column=1 problem=no layer would read*
        - catalog-fault file=/site/newer.yaml line=1 column=9 problem=the file is in format 2*
        - catalog-faults count=13 problems
    - {run: find twin --catalog $T/site, error: bad-catalog, causes: "catalog-fault file=/site/b/Twin.yml problem=two files for 'twin': this one and /site/a/twin.yaml*"}
    - {run: catalog validate $T/good $T/good/nccl.yaml, says: no problems}
    - {run: catalog validate $T/hidden/acme.yaml, error: bad-catalog}
    - {run: catalog validate --catalog $T/good --catalog $T/hidden, error: bad-catalog, causes: catalog-fault file=/hidden/acme.yaml line=1 column=1}
    - {run: catalog validate $T/none, error: usage}
    - {run: catalog validate --isolated, problems: []}

- name: a cycle is named
  files:
    /site/one.yaml: {text: "library: {linux: libone.so, requires: two}"}
    /site/two.yaml: {text: "library: {linux: libtwo.so, requires: one}"}
  runs:
    - {run: find one --catalog $T/site, error: bad-catalog, causes: "catalog-fault file=/site/two.yaml line=1 column=39 problem=dependency cycle: one -> two -> one"}

- name: dependencies can be limited to a file name or a CUDA major
  files:
    /site/acme.yaml:
      text: |
        library:
          linux: [{file: libacme.so.3, cuda: 13}, libacme.so.2, libacme.so.1]
          requires: [{name: nccl, for: libacme.so.2}, {name: cufile, cuda: 13}]
    /site/twelve.yaml: {text: "{cuda: 12, library: libacme.so.1}"}
    /three/libacme.so.3: lib
    /two/libacme.so.2: lib
    /one/libacme.so.1: lib
  env: {NVFIND_CATALOG_PATH: $T/site}
  runs:
    - {run: find acme --prefix /three, error: not-found, causes: need-not-found request=cufile}
    - {run: find acme --prefix /two, error: not-found, causes: need-not-found request=nccl}
    - {run: plan acme --prefix /three --prefix /two --prefix /one, plan: /one/libacme.so.1}
    - {run: find twelve --prefix /one, cuda: "12"}

- name: validate warns of what is sound but has no effect
  linux_host: its entry is for Linux
  files:
    /site/cudn.yaml: {text: "disabled: true"}
    /site/acme.yaml: {text: "roots: [/a:/b, ~root/x, ./lib]\nlibrary: {linux: liba.so.2, requires: {name: cudart, for: liba.so.3}}"}
    /broken/cuda.yaml: file
    /cuda/lib64/libcudart.so.13: lib
  runs:
    - run: catalog validate $T/site
      warnings: [no-effect, no-effect, no-effect, no-effect, no-effect]
      causes:
        - disables-nothing name=cudn
        - idle-key file=/site/acme.yaml line=1 column=9 problem=a root is one*
        - idle-key problem=only ~/ is expanded, not ~user
        - idle-key problem=a relative root*
        - idle-key problem='for' names none*
    - {run: find cudart --prefix /cuda --catalog $T/broken, warnings: bad-catalog}

- name: validate sees what a file does to the others
  files:
    /rules/search/rules.yaml: {text: "stub_dirs: fake"}
    /order/search/order.yaml: {text: "sources: [cluster, cuda-path]"}
    /order/search/sources/cluster.yaml: {text: "roots: /apps/*"}
    /layout/search/layouts/toolkit.yaml: {text: "extends: true\nheaders: {root: <nowhere>}"}
    /typo/search/sources/cnoda.yaml: {text: "disabled: true"}
    /plain/acme.yaml: {text: "roots: '$T/cuda [12]/*'\nlibrary: liba.so.2"}
    /cuda [12]: dir
    /off/cublasLt.yaml: {text: "disabled: true"}
    /glob/acme.yaml: {text: "roots: ['/apps/[0-9]*', '${ACME}/x']\nlibrary: liba.so.2"}
    /typed/order.yaml: {text: "extends: true"}
    /typed/acme.yaml: {text: "requires: cudart\nlibrary: {linux: liba.so.2, dirs: lib/13}"}
  runs:
    - {run: catalog validate $T/rules, error: bad-catalog, warnings: keys-dropped, causes: [catalog-fault problem=unknown placeholder <target>*, keys-dropped file=/rules/search/rules.yaml keys=placeholders*]}
    - {run: catalog validate $T/order/search/order.yaml, warnings: keys-dropped, problems: [], causes: keys-dropped keys=drivers*}
    - {run: catalog validate $T/order/search/sources/cluster.yaml, problems: []}
    - {run: catalog validate $T/typo/search, warnings: no-effect, causes: disables-nothing name=cnoda}
    - {run: catalog validate $T/plain, no_causes: idle-key}
    - {run: catalog validate $T/layout, error: bad-catalog, causes: catalog-fault file=/layout/search/layouts/toolkit.yaml line=2 column=17 problem=unknown placeholder*}
    - {run: catalog validate $T/off, warnings: unmet-need, causes: "disables-required name=cublasLt users=cublas,*"}
    - {run: catalog validate $T/glob, warnings: no-effect, causes: idle-key file=/glob/acme.yaml line=1 column=9 problem=brackets*, no_causes: idle-key line=1 column=25}
    - run: catalog validate $T/typed
      error: bad-catalog
      causes:
        - catalog-fault problem=no lower layer has 'order' to extend; this file belongs in search/
        - catalog-fault problem=unknown key 'requires'; it may stand under library*
        - "catalog-fault problem=expected a map of 'key: value' lines, found 'lib/13'; the keys here are wheel*"

- name: system_roots serve every kind
  files:
    /site/acme.yaml: {text: "system_roots: opt/acme\nlibrary: libacme.so.1\nstatic: libacme.a\nheaders: acme.h"}
    /opt/acme/lib/libacme.so.1: lib
    /opt/acme/{lib/libacme.a,include/acme.h}: file
  runs:
    - {run: find acme static:acme headers:acme --catalog $T/site, paths: [/opt/acme/lib/libacme.so.1, /opt/acme/lib/libacme.a, /opt/acme/include]}
