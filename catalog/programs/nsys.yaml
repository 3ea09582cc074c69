description: Nsight Systems command line
aliases: nsight-systems
wheel: nvidia/nsight_systems
cuda: any
system_roots: {windows: NVIDIA Corporation/Nsight Systems <version>}
program:
  linux: nsys
  windows: nsys.exe
  registry: HKLM\SOFTWARE\NVIDIA Corporation\Installed Products\Nsight\Systems
  dirs:
    product: {windows-x86_64: target-windows-x64, windows-aarch64: target-windows-armv8}
