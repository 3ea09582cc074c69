format: 1
description: An entry with all five kinds
platforms: [linux, windows, linux-x86_64, linux-aarch64, windows-x86_64, windows-aarch64]
reason: it was never ported
layout: acme
wheel: acme/core
cuda: [11, 12]
numbered_as_cuda: false
numbered_as_file: true
packages:
  pypi: [{name: acme-next, cuda: 13}, acme-cu<major>]
  conda: libacme
roots:
  all: ${ACME_HOME}
  linux: $ACME_VERSIONS/<version>
  windows: '%ACME_HOME%\sdk'
  linux-x86_64: ~/acme-x64
  linux-aarch64: ~/acme-arm
  windows-x86_64: C:/acme-x64
  windows-aarch64: C:/acme-arm
preferred_roots: $ACME_BUILD
system_roots: {windows: Acme/<version>}
library:
  all: libacme.any
  linux: [{file: libacme.so.2, cuda: 12}, {file: libacme.so.1, cuda: 11}]
  windows: acme_2.dll
  linux-x86_64: libacme_x64.so.2
  linux-aarch64: libacme_arm.so.2
  windows-x86_64: acme_x64.dll
  windows-aarch64: acme_arm.dll
  platforms: [linux, windows]
  packages: {conda: libacme-runtime}
  dirs: {product: lib/product, root: lib/acme, wheel: <wheel>/lib64, conda: lib/conda, system: opt/acme}
  driver: false
  requires: [{name: acme-base, together: true, for: libacme.so.2, cuda: 12}]
  optional: acme-extra
  companions:
    all: {file: acme.plugin, optional: true}
    linux: [{file: libacme_ops.so.<major>, for: libacme.so.2, cuda: 12}]
    windows: acme_ops.dll
    linux-x86_64: &optional {file: libacme_tuned.so, optional: true}
    linux-aarch64: *optional
    windows-x86_64: acme_x64_ops.dll
    windows-aarch64: acme_arm_ops.dll
  opens_versioned: true
program:
  all: acmec
  linux: acmec-linux
  windows: acmec.exe
  linux-x86_64: acmec-x64
  linux-aarch64: acmec-arm
  windows-x86_64: acmec-x64.exe
  windows-aarch64: acmec-arm.exe
  platforms: [linux, windows]
  packages: {conda: acme-tools}
  dirs: {root: tools}
  driver: false
  registry: HKLM\SOFTWARE\Acme
static:
  all: libacme.a
  linux: libacme_static.a
  windows: acme.lib
  linux-x86_64: libacme_x64.a
  linux-aarch64: libacme_arm.a
  windows-x86_64: acme_x64.lib
  windows-aarch64: acme_arm.lib
  platforms: [linux, windows]
  packages: {pypi: [], conda: acme-static}
  dirs:
    root:
      all: archives
      linux: [{dir: archives/12, cuda: 12}]
      windows: archives/windows
      linux-x86_64: archives/x64
      linux-aarch64: archives/arm
      windows-x86_64: archives/win-x64
      windows-aarch64: archives/win-arm
bitcode: acme.bc
headers:
  marker: [acme.h, acme/acme.h]
  version: {file: acme.h, macros: [ACME_MAJOR, ACME_MINOR]}
  platforms: [linux, windows]
  packages: {conda: acme-dev}
  dirs: {root: include/acme}
relations:
  - {kind: program, with: acme-cc, same: 1, cuda: 13}
  - {kind: static, with: "static:acme-rt", not_older: 1, cuda: 13}
  - {kind: bitcode, with: acme-cc, same: 1, cuda: 13}
