description: nvCOMP's compressors for the CPU
wheel: nvidia/libnvcomp
numbered_as_file: true
packages:
  pypi: {name: nvidia-libnvcomp-cu<major>, since: 12}
  conda: {name: libnvcomp, since: 12}
releases:
  - {linux: libnvcomp_cpu.so.6, windows: nvcomp_cpu64_6.dll}
  - {linux: libnvcomp_cpu.so.5, windows: nvcomp_cpu64_5.dll}
  - {linux: libnvcomp_cpu.so.4}
library:
  dirs:
    system: {linux: [usr/lib/<multiarch>/nvcomp/<cuda>, usr/lib64/nvcomp/<cuda>]}
    wheel: {linux: <wheel>/lib64}
