#!/usr/bin/env bash
# Fetches NVIDIA's own packages and cuda-pathfinder from conda-forge into DIR, and lays out a toolkit from them.
set -euo pipefail
mkdir -p "${1:?usage: fetch-nvidia.sh DIR}"
top=$(cd "$1" && pwd)
conda_env=$(dirname "$0")/conda-env.sh

"$conda_env" "$top/cu124" cuda-version=12.4 libcusparse=12.3.1.170 libnvjitlink=12.4.127 libcublas=12.4.5.8 \
  cuda-nvrtc-dev=12.4.127 cuda-cudart-dev=12.4.127 libcusolver libcurand-dev libnvjpeg-dev libcudnn-dev=9.10 nccl \
  cuda-cccl cuda-cupti cuda-nvvm-impl cuda-nvcc-tools cuda-driver-dev_linux-64
"$conda_env" "$top/cu121" libnvjitlink=12.1.105
"$conda_env" "$top/peer" python=3.12 cuda-pathfinder=1.4.3

# The shape of /usr/local/cuda-12.4, with cuDNN and NCCL copied in as people do. The files are hard links.
env=$top/cu124
toolkit=$top/toolkit
rm -rf "$toolkit"
mkdir -p "$toolkit"
cp -al "$env/targets" "$env/nvvm" "$env/bin" "$toolkit/"
ln -s targets/x86_64-linux/lib "$toolkit/lib64"
ln -s targets/x86_64-linux/include "$toolkit/include"
cp -al "$env"/lib/lib{cudnn*,nccl,stdc++,gcc_s,z}.so* "$toolkit/lib64/"
cp -al "$env"/include/{cudnn*,nccl}.h "$toolkit/include/"
