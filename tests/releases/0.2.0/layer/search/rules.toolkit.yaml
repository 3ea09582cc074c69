tree:
  core: ["headers:acme-rt", acme-cc, acme-rt]
  compiler: acme-cc
  expected: [acme-net]
  except: [acme-debug]
  dirs:
    library: {linux: lib, windows: bin}
    program: {all: bin}
    static:
      linux-x86_64: lib/static
      linux-aarch64: lib/static
      windows-x86_64: lib/x64
      windows-aarch64: lib/arm64
    bitcode: [share/bitcode, {dir: old/bitcode, cuda: 11}]
    headers: include
  stubs: {linux: lib/fakes}
  library_link: {linux: lib64}
  not_headers: __init__.py
  root_variables: [KIT_HOME, ACME_TOOLKIT]
  compiler_variables: ACMECXX
archives: "*-download"
