# The CUDA toolkit's components, whose wheels share one directory from CUDA 13
toolkit: true
plain_wheels: {without: -cu<major>, cuda: 13+}
library:
  wheel: &lib {linux: [nvidia/cu<13+>/lib, {dir: <wheel>/lib, cuda: [11, 12]}]}
static:
  wheel: *lib
program:
  wheel: [nvidia/cu<13+>/bin, {dir: <wheel>/bin, cuda: [11, 12]}]
headers:
  wheel: [nvidia/cu<13+>/include, {dir: <wheel>/include, cuda: [11, 12]}]
  conda: targets/<target>/include
