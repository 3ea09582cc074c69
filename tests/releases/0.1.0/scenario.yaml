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

texts:
  kit-12.4/tools/acmec: "#!/bin/sh\nexit 7\n"
  kit-12.4/archives/12/libacme.a: "!<arch>\n"
  kit-12.4/bitcode/acme.bc: "bitcode\n"
  kit-12.4/include/acme/acme.h: "#define ACME_MAJOR 2\n#define ACME_MINOR 7\n"
  kit-12.4/include/common.h: "#pragma once\n"
  old/acme.json: '{"sdk": {"version": "11.8.0"}}'
  damaged/lib/libacme.so.2: ""
  site/site.mark: ""

plans:
  whole: DRIVER=@ROOT@/driver plan acme acme-gpu acme-deep program:acme static:acme bitcode:acme headers:acme
  warning-with-fix: NVFIND_PREFIX=@ROOT@/damaged SITE_ON=1 SITE=@ROOT@/nowhere plan acme
  missing-driver: plan acme-gpu
  not-utf-8: "plan acme-extra --prefix caf\udce9"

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
  - "bundle acme-extra --prefix caf\udce9 --to new --dry-run"
  - catalog new linked/lib/libacme_extra.so.1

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
  - catalog install update
  - find acme-base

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
