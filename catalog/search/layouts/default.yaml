# Every entry's directories, after its own and its layout's
library:
  wheel: {linux: <wheel>/lib}
  root: {linux: [lib64, lib, targets/<target>/lib, lib/<multiarch>]}
program:
  wheel: <wheel>/bin
  conda: bin
  root: {linux: [bin, lib/nvidia-cuda-toolkit/bin]}
static:
  wheel: <wheel>/lib
  conda: {linux: lib}
  root: {linux: [lib64, lib, targets/<target>/lib, lib/<multiarch>]}
bitcode:
  wheel: <wheel>/lib
  root: [lib, lib64, lib/<multiarch>]
headers:
  wheel: <wheel>/include
  root: [include, targets/<target>/include, include/<multiarch>]
relations: {kind: headers, with: "library:<NAME>", same: 3}
