description: Nsight Compute user interface
wheel: nvidia/nsight_compute
cuda: any
packages: {conda: {name: nsight-compute, since: 12}}
program:
  linux: nsight-compute
  windows: nsight-compute.exe
