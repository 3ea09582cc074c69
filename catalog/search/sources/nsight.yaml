# Where NVIDIA's Linux packages put Nsight Systems and Nsight Compute
found_via: supported_install_dir
roots:
  linux:
    - /opt/nvidia/nsight-systems/<version>
    - /opt/nvidia/nsight-systems-cli/<version>
    - /opt/nvidia/nsight-compute/<version>
kinds: program
trees: []
dirs: {program: {linux: [bin, .], linux-x86_64: target-linux-x64}}
