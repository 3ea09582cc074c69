description: Nsight Systems user interface
wheel: nvidia/nsight_systems
cuda: any
program:
  linux: nsight-sys
  windows: nsight-sys.exe
