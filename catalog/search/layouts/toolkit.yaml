description: The CUDA toolkit's components, whose wheels share one directory from CUDA 13
toolkit: true
library:
  wheel:
    linux: [nvidia/cu13/lib, {dir: <wheel>/lib, cuda: [11, 12]}]
    windows-x86_64: [nvidia/cu13/bin/x86_64, {dir: <wheel>/bin, cuda: [11, 12]}]
    windows-aarch64: nvidia/cu13/bin/arm64
program:
  wheel: [nvidia/cu13/bin, {dir: <wheel>/bin, cuda: [11, 12]}]
static:
  wheel:
    linux: [nvidia/cu13/lib, {dir: <wheel>/lib, cuda: [11, 12]}]
    windows: nvidia/cu13/lib/<arch>
    windows-x86_64: [{dir: <wheel>/lib/x64, cuda: [11, 12]}]
headers:
  wheel: [nvidia/cu13/include, {dir: <wheel>/include, cuda: [11, 12]}]
  conda: targets/<target>/include
