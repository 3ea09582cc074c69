library:
  wheel:
    windows-x86_64: [nvidia/cu<13+>/bin/x86_64, {dir: <wheel>/bin, cuda: [11, 12]}]
    windows-aarch64: nvidia/cu<13+>/bin/arm64
static:
  wheel:
    windows: nvidia/cu<13+>/lib/<arch>
    windows-x86_64: [{dir: <wheel>/lib/x64, cuda: [11, 12]}]
