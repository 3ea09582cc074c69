# Where Jetson, Nix, Debian and containers put the driver
found_via: driver-directory
roots:
  linux:
    - /usr/lib/<multiarch>/tegra
    - /usr/lib/<multiarch>/nvidia
    - /usr/lib/<multiarch>/nvidia/current
    - /opt/nvidia/l4t-gpu-libs/openrm
    - /opt/nvidia/l4t-gpu-libs/nvgpu
    - /run/opengl-driver/lib
    - /usr/local/nvidia/lib64
    - /usr/local/nvidia/lib
    - /usr/lib/<multiarch>
    - /usr/lib64
kinds: library
trees: []
dirs: {library: .}
