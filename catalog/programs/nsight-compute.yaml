description: Nsight Compute user interface
aliases: ncu-ui
wheel: nvidia/nsight_compute
cuda: any
system_roots: {windows: NVIDIA Corporation/Nsight Compute <version>}
packages: {conda: {name: nsight-compute, since: 12}}
program:
  linux: [nsight-compute, ncu-ui]
  windows: [nsight-compute.exe, ncu-ui.bat]
  dirs:
    product: {windows: .}
