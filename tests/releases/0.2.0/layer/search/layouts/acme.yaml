format: 1
description: The directories of a family
extends: false
toolkit: true
library:
  wheel: <wheel>/family
  conda: lib/family
  product: family
  system: opt/family
  root:
    all: lib/<flavour>
    linux: [{dir: lib/11, cuda: 11}, fakes]
    windows: bin
    linux-x86_64: lib/linux-x64
    linux-aarch64: lib/linux-arm
    windows-x86_64: bin/x64
    windows-aarch64: bin/arm64
program: {root: libexec}
static: {root: lib/static}
bitcode: {root: bitcode}
headers: {root: include/family}
relations:
  - {kind: headers, with: "library:<NAME>", same: 1, reason: they are of one release}
  - {kind: library, with: acme-rt, not_older: 1, leads: true, cuda: 13}
  - {kind: program, with: acme-cc, same: 1, cuda: 13}
  - {kind: static, with: "headers:<NAME>", same: 1}
  - {kind: bitcode, with: "headers:<NAME>", same: 1}
