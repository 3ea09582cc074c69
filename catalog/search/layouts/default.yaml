description: Every entry's directories, after its own and its layout's
library:
  wheel: {linux: <wheel>/lib, windows: <wheel>/bin}
  root:
    linux: [lib64, lib, targets/<target>/lib, lib/<multiarch>]
    windows: bin/<arch>
    windows-x86_64: bin
program:
  wheel: <wheel>/bin
  conda: bin
  root: {windows: [bin/x64, bin/x86_64], all: bin, linux: lib/nvidia-cuda-toolkit/bin}
static:
  wheel: <wheel>/lib
  conda: {windows: lib/<arch>, windows-x86_64: lib, linux: lib}
  root: {linux: [lib64, lib, targets/<target>/lib, lib/<multiarch>], windows: lib/<arch>}
bitcode:
  wheel: <wheel>/lib
  root: [lib, lib64, lib/<multiarch>]
headers:
  wheel: <wheel>/include
  root: [include, targets/<target>/include, include/<multiarch>]
