format: 1
description: Every rule
extends: true
placeholders:
  flavour:
    all: plain
    linux: elf
    windows: pe
    linux-x86_64: x64
    linux-aarch64: arm
    windows-x86_64: win-x64
    windows-aarch64: win-arm
linked_roots: {kit-<version>: ../linked}
shared_roots: /usr/local
stub_dirs: fakes
runtime:
  all: runtime.any
  linux: [libc.so.6, ld-linux-*]
  windows: kernel32.dll
  linux-x86_64: libx64.so.1
  linux-aarch64: libarm.so.1
  windows-x86_64: x64.dll
  windows-aarch64: arm.dll
common_headers: acme-common
prefer_cuda: 13
toolkit_variables: KIT_HOME
driver:
  entry: acme-driver
  module: /no/such/module
  compat_dirs: compat
  capabilities: ACME_CAPABILITIES
  minimum: {11: 450, 12: 525}
versions:
  conda_metadata: {linux: conda-meta}
  conda_packages: acme-version
  wheel_metadata: dist-info
  dpkg_metadata: /no/such/dpkg
  manifest: {file: acme.json, key: sdk}
  text: acme.txt
  header: {files: include/sdk.h, macro: SDK_VERSION}
  directories: kit-<version>
