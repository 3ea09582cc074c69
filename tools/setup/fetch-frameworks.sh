#!/usr/bin/env bash
# Fetches conda-forge's CUDA 12 builds of PyTorch, JAX and onnxruntime into DIR, with old libraries to break them and a
# toolkit of CUDA 13, and lays each out as wheels too. With `torch` after DIR, it fetches only that.
set -euo pipefail
mkdir -p "${1:?usage: fetch-frameworks.sh DIR}"
top=$(cd "$1" && pwd)
here=$(dirname "$0")
export CONDA_OVERRIDE_CUDA=12.9

"$here/conda-env.sh" "$top/torch" python=3.13 "pytorch=2.10.0=cuda129*"
[[ ${2:-} != torch ]] || exit 0
"$here/conda-env.sh" "$top/jax" python=3.12 jax "jaxlib=0.10.2=cuda129*"
"$here/conda-env.sh" "$top/onnxruntime" python=3.14 "onnxruntime=1.30.0=*cuda129*" cuda-version=12.9
"$here/conda-env.sh" "$top/triton" python=3.13 "triton=3.4.0=cuda129*" cuda-cudart-dev
"$here/conda-env.sh" "$top/cupy" python=3.12 cuda-version=12.9 cupy=13.6 pyinstaller
"$here/conda-env.sh" "$top/old" cuda-version=12.9 nccl=2.26.2.1 libcublas=12.9.1.4
"$here/conda-env.sh" "$top/old-cudnn" cudnn=9.7.1.26 --no-deps
"$here/conda-env.sh" "$top/older" libnvjitlink=12.1.105
CONDA_OVERRIDE_CUDA=13.0 "$here/conda-env.sh" "$top/cu13" cuda-version=13.0 cuda-nvcc-impl libcudnn nccl libcusparse libcurand

for name in torch jax onnxruntime; do
  [[ $top/$name-wheels/.done -nt $top/$name/.packages ]] || python3 -B "$here/as_wheels.py" "$top/$name" "$top/$name-wheels"
done
