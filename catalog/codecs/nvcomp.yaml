description: Compression
wheel: nvidia/libnvcomp
numbered_as_file: true
packages:
  pypi: {name: nvidia-libnvcomp-cu<major>, since: 12}
  conda: {name: libnvcomp, since: 12}
releases:
  - {linux: libnvcomp.so.6, windows: nvcomp64_6.dll}
  - {linux: libnvcomp.so.5, windows: nvcomp64_5.dll}
  - {linux: libnvcomp.so.4}
library:
  symbols: nvcomp
  dirs:
    system: {linux: [usr/lib/<multiarch>/nvcomp/<cuda>, usr/lib64/nvcomp/<cuda>]}
    wheel: {linux: <wheel>/lib64}
headers:
  marker: nvcomp.h
  version: {file: nvcomp/version.h, macros: [NVCOMP_VER_MAJOR, NVCOMP_VER_MINOR, NVCOMP_VER_PATCH]}
  packages: {conda: {name: libnvcomp-dev, since: 12}}
  dirs:
    system: {linux: usr/include/nvcomp_<cuda>}
