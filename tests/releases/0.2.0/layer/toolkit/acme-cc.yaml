program:
  linux: acme-cc
  uses: [acme-as, "headers:acme-rt"]
  beside:
    all: acme-cc.profile
    linux: acme-cc.elf
    windows: acme-cc.pe
    linux-x86_64: acme-cc.x64
    linux-aarch64: acme-cc.arm
    windows-x86_64: acme-cc.win-x64
    windows-aarch64: acme-cc.win-arm
