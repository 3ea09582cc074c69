description: Nsight Compute user interface
wheel: nvidia/nsight_compute
cuda: any
packages: {conda: nsight-compute}
program:
  linux: nsight-compute
  windows: nsight-compute.exe
