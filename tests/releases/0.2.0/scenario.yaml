# What is run, and on what. tests/releases/README.md has the keys.
env: {KIT: "@ROOT@/kit-12.4", NVFIND_CATALOG_PATH: "@ROOT@/layer"}

libraries:
  kit-12.4/lib/libacme_base.so.12: {}
  kit-12.4/lib/libacme_ops.so.2: {}
  kit-12.4/lib/libacme_old.so.1: {}
  kit-12.4/lib/libacme_deep.so.1: {}
  kit-12.4/lib/libhelper.so.1: {}
  kit-12.4/lib/libacme.so.2: {needs: [libacme_base.so.12, libhelper.so.1]}
  kit-12.4/lib/libacme_unbound.so.1: {code: "extern int absent; int answer(void) { return absent; }"}
  driver/libacme_driver.so.1: {}
  kit-12.4/lib/libacme_gpu.so.1: {needs: [libacme_driver.so.1]}
  linked/lib/libacme_extra.so.1: {}
  old/lib/11/libacme.so.1: {}
  stubs/fakes/libacme.so.1: {}
  stubs/lib/fakes/libacme.so: {}
  site/site-lib/libacme_extra.so.1: {}
  "caf\udce9/lib/libacme_extra.so.1": {}
  wheels/acme/base/lib/libacme_base.so.11: {}
  nccl/lib/libnccl.so.2: {}
  app/module.so: {needs: [libacme.so.2, libacme_driver.so.1]}
  net-3.1/lib/libacme_net.so.3.1.0: {soname: libacme_net.so.3, code: "int answer(void) { return 31; }"}
  net-3.2/lib/libacme_net.so.3.2.1: {soname: libacme_net.so.3, code: "int answer(void) { return 32; }"}
  net-3.2/lib/libacme_net_tune.so.3: {}
  net-3.2/lib/libacme_jit.so.1: {}
  net-3.4/lib/libacme_net.so.3.4.0: {soname: libacme_net.so.3, code: "int answer(void) { return 34; }"}
  stock/lib/libacme_rt.so.12.4.5: {soname: libacme_rt.so.12}
  stock/lib/fakes/libacme_driver.so: {}
  gone/lib/libacme_extra.so.1: {}
  late/lib/libacme_base.so.11: {}
  fresh-download/lib/libacmefresh.so.4: {needs: [libacme_base.so.12]}
  newer/lib/libacme_net.so.4: {}

programs:
  # It prints which release it was given, and waits for the end of its input.
  bin/linked: &linked
    needs: [libacme_net.so.3]
    code: |
      #include <stdio.h>
      int answer(void);
      int main(void) { printf("%d\n", answer()); fflush(stdout); getchar(); return 0; }
  bin/bound-3.1: {<<: *linked, rpath: net-3.1/lib}
  bin/bound-3.4: {<<: *linked, rpath: net-3.4/lib}
  bin/opens:
    code: |
      #include <dlfcn.h>
      #include <stdio.h>
      int main(int count, char** words) {
        void* library = dlopen(words[1], RTLD_NOW);
        return library ? printf("%d\n", ((int (*)(void))dlsym(library, "answer"))()) < 0 : 9;
      }

process: "@ROOT@/bin/bound-3.1"

links:
  cache/nvfind/toolkits: ../../toolkits
  stock/lib64: lib
  stock/lib/libacme_rt.so: libacme_rt.so.12

copies: {first: update, second: update, next: update}
archive: next

texts:
  kit-12.4/tools/acmec: "#!/bin/sh\nexit 7\n"
  kit-12.4/archives/12/libacme.a: "!<arch>\n"
  kit-12.4/bitcode/acme.bc: "bitcode\n"
  kit-12.4/include/acme/acme.h: "#define ACME_MAJOR 2\n#define ACME_MINOR 7\n"
  kit-12.4/include/common.h: "#pragma once\n"
  old/acme.json: '{"sdk": {"version": "11.8.0"}}'
  damaged/lib/libacme.so.2: ""
  site/site.mark: ""
  net-3.2/lib/acme_net.table: "table\n"
  net-3.2/include/acme_net.h: "#define NET_MAJOR 3\n#define NET_MINOR 2\n"
  stock/bin/acme-cc: "#!/bin/sh\necho compiled\n"
  stock/bin/acme-cc.profile: "profile\n"
  stock/bin/acme-as: "#!/bin/sh\n"
  stock/bin/acme-debug: "#!/bin/sh\n"
  stock/include/acme_rt.h: "#define RT_MAJOR 12\n#define RT_MINOR 4\n"
  stock/include/rt_types.h: "#pragma once\n"
  stock/include/__init__.py: ""
  stock/lib/libacme_rt.a: "!<arch>\n"
  stock/lib/libacme_os.a: "!<arch>\n"
  fresh-download/include/acmefresh.h: "#pragma once\n"
  built-for-11/acme_py_cu11-1.0.dist-info/RECORD: ""
  prefers-11/search/rules.yaml: "{extends: true, prefer_cuda: 11}\n"
  first/VERSION: "9998.1\n"
  first/acme-which.yaml: "{description: first, library: libacme_which.so.1}\n"
  second/VERSION: "9998.2\n"
  second/acme-which.yaml: "{description: second, library: libacme_which.so.2}\n"
  next/VERSION: "9999.2\n"
  next/acme-base.yaml: "library: [{file: libacme_base.so.13, cuda: 13}]\n"
  next/acme-helper.yaml: "library: libhelper.so.1\n"
  mine-1/VERSION: "9999.5\n"
  mine-1/acme-mine.yaml: "library: libacme_deep.so.1\n"
  mine-2/VERSION: "9999.6\n"
  mine-2/acme-mine.yaml: "library: libhelper.so.1\n"
  future/VERSION: "9999.9\n"
  future/MIN_NVFIND: "9999.0\n"
  future/acme-future.yaml: "library: libacme_future.so.1\n"
  bin/build: |
    #!/bin/sh
    "$ACMECXX"
    acme-cc
    libraries=${LD_LIBRARY_PATH%%:*}
    echo "${KIT_HOME%/*}" "${ACMECXX#"$ACME_TOOLKIT"}" "${libraries#"$KIT_HOME"}"
    exit 6
  bin/evaluates: |
    #!/bin/sh
    eval "$("$@")" && exec bin/build
  bin/touches: |
    #!/bin/sh
    echo changed >> "$1"

# The store then has the releases 1 and 3 as previous, 4 as current and 5 as withdrawn. The user's has two.
installs:
  - catalog install first
  - catalog install next
  - catalog rollback
  - catalog install second
  - catalog install update
  - catalog install next.tar.gz --sha256 @SHA256@
  - catalog rollback
  - HOME=@ROOT@/home catalog install mine-1 --user
  - HOME=@ROOT@/home catalog install mine-2 --user

toolkits:
  links: "NVFIND_PREFIX=@ROOT@/caf\udce9 toolkit acme --prefix stock"
  copies: KIT=@ROOT@/stock toolkit --copy
  touched: KIT=@ROOT@/stock toolkit acme-rt
  stale: KIT=@ROOT@/stock toolkit acme-extra --cuda 12 --prefix gone

plans:
  whole: DRIVER=@ROOT@/driver plan acme acme-gpu acme-deep program:acme static:acme bitcode:acme headers:acme
  warning-with-fix: NVFIND_PREFIX=@ROOT@/damaged SITE_ON=1 SITE=@ROOT@/nowhere plan acme
  missing-driver: plan acme-gpu
  not-utf-8: "plan acme-extra --prefix caf\udce9"
  late: plan acme-net>=3.2 headers:acme-net --prefix net-3.2 --prefix stock --output saved.json

bundle: DRIVER=@ROOT@/driver bundle acme acme-gpu program:acme static:acme headers:acme

commands:
  # The layer and the update. Each of their files is also shown.
  - catalog validate
  - find acme acme-extra program:acme static:acme bitcode:acme HEADERS:Acme
  - find acme-old
  - find acme-old --isolated --prefix kit-12.4
  - find acme-extra --isolated --catalog layer --prefix linked
  - ACME_HOME=@ROOT@/old find acme
  - ACME_BUILD=@ROOT@/old find acme
  - ACME_NCCL=@ROOT@/nccl find nccl
  - SITE_ON=1 SITE=@ROOT@/site find acme-extra
  - SITE_ON=1 SITE_OFF=1 SITE=@ROOT@/site find acme-extra
  - SITE_ON=1 SITE_V3=@ROOT@/site find acme-extra
  - SITE_ON=1 SITE_PATH=@ROOT@/site find acme-extra
  - SITE_ON=1 SITE=@ROOT@/site SITE_EXCEPT=@ROOT@/site find acme-extra
  - SITE_ON=1 SITE=@ROOT@/old find acme

  # The saved plans and the bundle. Each plan is also read back whole.
  - find acme-base --plan plans/whole.json
  - NVFIND_PLAN=plans/whole.json find headers:acme
  - load acme acme-gpu --plan plans/whole.json
  - flags acme --plan plans/whole.json
  - flags --libs --plan plans/missing-driver.json
  - find nccl --plan plans/whole.json
  - find acme --plan plans/whole.json --cuda 11
  - load acme --plan bundle/nvfind-bundle.json
  - KIT= find acme headers:acme --prefix bundle

  # The other commands, options and variables.
  - find acme-base --site-packages wheels
  - find acme --cuda 11 --prefix old
  - NVFIND_CUDA=11 NVFIND_PREFIX=@ROOT@/old find acme
  - NVFIND_PIN_ACME_EXTRA=@ROOT@/site/site-lib find acme-extra
  - KIT= find acme --prefix stubs --allow-stubs
  - KIT=/kit-12.4 find headers:acme --sysroot @ROOT@ --target linux-aarch64
  - load acme --local
  - explain acme-extra --prefix old
  - KIT= explain acme --prefix stubs
  - list
  - DRIVER=@ROOT@/driver doctor --prefix damaged --prefix old
  - env acme program:acme
  - flags acme --cflags
  - flags acme-gpu --libs
  - run acme --dry-run -- kit-12.4/tools/acmec --json
  - scan app --format pip
  - scan app/module.so --format rpath --depth 2
  - scan app --format auditwheel
  - "bundle acme-extra --prefix caf\udce9 --to new/cafe --dry-run"
  - catalog new linked/lib/libacme_extra.so.1

  # Ranges, other names, the policy, relations and preferences.
  - find acme-net>=3.3,<4 --prefix net-3.2 --prefix net-3.4
  - find acme-net~=3.2.0 --prefix net-3.4 --prefix net-3.2
  - find acme-net!=3.4.* headers:acme-net==3.2.* --prefix net-3.4 --prefix net-3.2
  - find acme-net>3.4 --prefix net-3.4
  - find acme-extra>=1.5 --prefix linked
  - find acme-net>=three
  - find acme-network libacme_base.so.12 libacme_extra.so --prefix net-3.4
  - find acme-net-cu12 --prefix net-3.4
  - EARLY=@ROOT@/net-3.1 LATE=@ROOT@/net-3.4 explain acme-net
  - RETIRED=@ROOT@/net-3.4 find acme-net --prefix net-3.4
  - NVFIND_PIN_ACME_NET=@ROOT@/net-3.1/lib find acme-net
  - EARLY=@ROOT@/net-3.4 LATE=@ROOT@/net-3.2 find acme-net headers:acme-net
  - find acme-net>=3.4 headers:acme-net --prefix net-3.4 --prefix net-3.2
  - EARLY=@ROOT@/late find acme-base
  - LATE=@ROOT@/late find acme-base
  - LATE=@ROOT@/late find acme-base --catalog prefers-11
  - KIT_HOME=@ROOT@/kit-12.4 EARLY=@ROOT@/late find acme-base
  - HOSTED=@ROOT@/driver find acme-gpu
  - ACME_CAPABILITIES=compute DRIVER=@ROOT@/driver find acme-video
  - USE_PATH=1 PATH=@ROOT@/stock/bin find acme-as
  - find acme-net --prefix newer
  - flags static:acme-rt --libs --prefix stock
  - bundle acme-net acme-cc --prefix net-3.2 --prefix stock --to new/bundle --dry-run
  - load acme-net --plan plans/late.json
  - find acme-net<3.2 --plan plans/late.json
  - plan acme-base --output plan.json
  - find acme-base --plan plan.json

  # Programs that do not ask nvfind.
  - check bin/bound-3.4
  - check bin/bound-3.1
  - check bin/linked --prefix net-3.2
  - LD_LIBRARY_PATH=@ROOT@/kit-12.4/lib check app
  - check --pid @PID@
  - check bin/linked --pid 1
  - trace --output trace.json -- bin/bound-3.4
  - trace --output missed.json -- bin/opens libacme_net.so.3
  - run --prefix net-3.2 --dry-run -- bin/linked
  - run --enforce acme-net --prefix net-3.2 --dry-run -- bin/bound-3.4
  - run acme-net --prefix net-3.2 --dry-run -- bin/bound-3.4

  # Toolkits. A stored one was made in another directory, so it is replaced, and then reused.
  - KIT=@ROOT@/stock toolkit
  - KIT=@ROOT@/stock run --toolkit --dry-run -- acme-cc
  - KIT= toolkit acme-extra --prefix linked --to new/no-compiler --dry-run
  - KIT=@ROOT@/stock KIT_HOME=@ROOT@/toolkits/stale doctor
  - KIT=@ROOT@/stock XDG_CACHE_HOME=@ROOT@/cache doctor
  - "NVFIND_PREFIX=@ROOT@/caf\udce9 toolkit acme --prefix stock --to toolkits/links"
  - "AGAIN=1 NVFIND_PREFIX=@ROOT@/caf\udce9 toolkit acme --prefix stock --to toolkits/links"
  - KIT= find acme-cc headers:acme-rt acme-rt --prefix toolkits/copies
  - KIT=@ROOT@/stock toolkit acme-extra --prefix linked --copy --to toolkits/copies
  - KIT=@ROOT@/stock toolkit --to toolkits/stale
  - KIT=@ROOT@/stock toolkit --to toolkits/touched

  # Drafts, proofs and previews.
  - catalog new fresh-download --to new/drafts
  - catalog verify --prefix stock
  - catalog verify acme-net --prefix net-3.2 --target @TARGET@
  - catalog verify acme-net --prefix newer
  - catalog diff update --exit-code
  - catalog diff next.tar.gz --sha256 @SHA256@ --exit-code
  - catalog diff mine-1 mine-2 --system
  - catalog install next --dry-run
  - catalog install future

  # The exit codes.
  - KIT= find acme
  - find acme --cuda 13
  - find acme --no-such-option
  - find acme-d3d
  - find acme-broken --catalog broken
  - catalog validate broken
  - load acme-unbound

  # These replace what was stored, and so come last.
  - bundle acme-extra --to bundle
  - HOME=@ROOT@/home catalog status
  - HOME=@ROOT@/home find acme-mine
  - HOME=@ROOT@/home catalog rollback --user
  - XDG_DATA_HOME=@ROOT@/home/.local/share find acme-mine
  - XDG_DATA_HOME=@ROOT@/home/.local/share catalog rollback --user
  - STEP=1 catalog rollback
  - STEP=1 catalog status
  - STEP=1 catalog show acme-which
  - catalog install update
  - find acme-base
  - STEP=2 catalog status
  - STEP=2 catalog rollback
  - STEP=3 catalog rollback
  - STEP=3 catalog show acme-which
  - STEP=4 catalog rollback
  - STEP=4 catalog status
  - STEP=5 catalog rollback

# Without --json: the exit code and the lines of standard output.
plain:
  - find acme headers:acme
  - plan acme
  - load acme
  - flags acme-base --libs
  - scan app --format pip
  - run acme -- kit-12.4/tools/acmec
  - run acme -- ./no-such-program
  - run acme -- kit-12.4/bitcode/acme.bc
  - plan acme-net --prefix net-3.2 --output plain.json
  - run --prefix net-3.2 -- bin/linked
  - run --prefix net-3.2 -- bin/opens libacme_net.so.3
  - LATE=@ROOT@/net-3.2 run -- bin/bound-3.4
  - LATE=@ROOT@/net-3.2 run -- bin/bound-3.1
  - run -- bin/opens libacme_net.so.3
  - run --quiet --prefix net-3.2 -- bin/linked
  - run --enforce acme-net --prefix net-3.2 -- bin/bound-3.4
  - run --enforce acme-net --prefix net-3.2 -- bin/opens @ROOT@/net-3.4/lib/libacme_net.so.3
  - trace -- bin/bound-3.1
  - trace -- kit-12.4/tools/acmec
  - trace -- ./no-such-program
  - XDG_CACHE_HOME=@ROOT@/new/cache run --toolkit acme --prefix stock -- bin/build
  - run acme-base -- bin/evaluates prefix/bin/nvfind toolkit --env --prefix stock --to new/toolkit
  # This list runs first, so `commands` finds the stored toolkit changed.
  - run acme-base -- bin/touches toolkits/touched/acme.json
