# CUPTI and its helpers, which a toolkit may keep under extras
toolkit: true
plain_wheels: {without: -cu<major>, cuda: 13+}
library:
  wheel:
    linux: [nvidia/cu<13+>/lib, {dir: <wheel>/lib, cuda: [11, 12]}]
    windows-x86_64: [nvidia/cu<13+>/bin/x86_64, {dir: <wheel>/bin, cuda: [11, 12]}]
    windows-aarch64: nvidia/cu<13+>/bin/arm64
  root:
    linux: [extras/CUPTI/lib64, lib]
    windows: extras/CUPTI/lib/<arch>
    windows-x86_64: [extras/CUPTI/lib64, bin]
static:
  root: extras/CUPTI/lib64
headers:
  wheel: [nvidia/cu<13+>/include, {dir: <wheel>/include, cuda: [11, 12]}]
  conda: targets/<target>/include
  root: extras/CUPTI/include
