description: Nsight Systems user interface
aliases: nsys-ui
wheel: nvidia/nsight_systems
cuda: any
system_roots: {windows: NVIDIA Corporation/Nsight Systems <version>}
program:
  linux: [nsight-sys, nsys-ui]
  windows: [nsight-sys.exe, nsys-ui.exe]
  dirs:
    product: {windows-x86_64: host-windows-x64}
