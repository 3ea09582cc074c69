description: Nsight Compute command line
wheel: nvidia/nsight_compute
cuda: any
system_roots: {windows: NVIDIA Corporation/Nsight Compute <version>}
packages: {conda: {name: nsight-compute, since: 12}}
program:
  linux: ncu
  windows: [ncu.bat, ncu.exe]
  registry: HKLM\SOFTWARE\NVIDIA Corporation\Installed Products\Nsight\Compute
  dirs:
    product:
      windows: .
      windows-x86_64: target/windows-desktop-win7-x64
      windows-aarch64: target/windows-desktop-win10-t23x-a64
