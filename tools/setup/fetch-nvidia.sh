#!/usr/bin/env bash
# Fetches NVIDIA's own packages and cuda-pathfinder from conda-forge into DIR, and lays out other installations from them.
set -euo pipefail
mkdir -p "${1:?usage: fetch-nvidia.sh DIR}"
top=$(cd "$1" && pwd)
conda_env=$(dirname "$0")/conda-env.sh

"$conda_env" "$top/cu124" cuda-version=12.4 libcusparse=12.3.1.170 libnvjitlink=12.4.127 libcublas=12.4.5.8 \
  cuda-nvrtc-dev=12.4.127 cuda-cudart-dev=12.4.127 libcusolver libcurand-dev libnvjpeg-dev libcudnn-dev=9.10 nccl \
  cuda-cccl cuda-cupti cuda-nvvm-impl cuda-nvcc-tools cuda-driver-dev_linux-64
"$conda_env" "$top/cu121" libnvjitlink=12.1.105
"$conda_env" "$top/cu129" cuda-version=12.9 cuda-nvcc-impl=12.9.86
"$conda_env" "$top/cu130" cuda-version=13.0 cuda-nvcc-impl=13.0.88 libcurand-dev
"$conda_env" "$top/whole13" cuda-version=13.0 cuda-nvcc-impl=13.0.88 libcurand-dev libcusparse cuda-nvrtc
"$conda_env" "$top/cu132" cuda-version=13.2 cuda-nvcc-impl=13.2.51 cuda-nvtx-dev
"$conda_env" "$top/cupy" python=3.13 cuda-version=12.4 cupy-core=13.4.1
"$conda_env" "$top/bindings" python=3.11 cuda-version=12.9 cuda-bindings=12.9
"$conda_env" "$top/gpu" cuda-version=12.9 cuda-cuobjdump libcufft cuda-compat
"$conda_env" "$top/statuses" cuda-version=12.4 libcu{blas-dev=12.4.5.8,sparse-dev=12.3.1.170,solver-dev,rand-dev,fft-dev,dnn-dev=9.10} \
  libnv{jitlink-dev=12.4.127,jpeg-dev} cuda-{nvrtc-dev=12.4.127,cudart-dev=12.4.127,nvml-dev,nvvm-impl,crt-dev_linux-64,cccl} nccl=2.32.3 \
  cuda-driver-dev_linux-64
"$conda_env" "$top/gcc" gxx=15
"$conda_env" "$top/peer" python=3.12 cuda-pathfinder=1.4.3 pip cyclonedx-python-lib jsonschema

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

# One environment's compiler with another's runtime and CCCL, as a conda environment and as CUDA 13's wheels.
mix() {
  local compiler=$top/$1 runtime=$top/$2 env=$top/mixed/$1-$2/env site=$top/mixed/$1-$2/site
  local include=targets/x86_64-linux/include lib names
  mkdir -p "$site/nvidia/cu13"
  cp -al "$compiler" "$env"
  rm -r "${env:?}/$include" "$env"/conda-meta/cuda-{cudart,cccl}*
  cp -al "$runtime/$include" "$env/$include"
  cp -alf "$compiler/$include"/{crt,fatbinary_section.h} "$env/$include/"
  # The other packages stay whole.
  find "$compiler/$include" -maxdepth 1 \( -name 'curand*' -o -name nvPTXCompiler.h \) -exec cp -alf -t "$env/$include" {} +
  for lib in lib targets/x86_64-linux/lib; do
    rm "$env/$lib"/libcudart*
    cp -al "$runtime/$lib"/libcudart* "$env/$lib/"
  done
  cp "$runtime"/conda-meta/cuda-{cudart,cccl}* "$env/conda-meta/"
  cp -al "$env"/{bin,nvvm,"$include"} "$site/nvidia/cu13/"
  for names in cuda_nvcc:cuda-nvcc-impl cuda_crt:cuda-nvcc-impl nvvm:cuda-nvcc-impl cuda_runtime:cuda-cudart \
    cuda_cccl:cuda-cccl_linux-64; do
    local record=("$env/conda-meta/${names#*:}"-[0-9]*)
    local name_and_version=${record[0]%-*}
    mkdir "$site/nvidia_${names%:*}-${name_and_version##*-}.dist-info"
  done
}
rm -rf "$top/mixed"
mix cu130 cu130
mix cu132 cu130
mix cu130 cu132
mix cu129 cu124

# wheel SITE FOLDER NAME ENV CONDA_PACKAGE...: the packages' files as a wheel has them, with no links and no stubs.
wheel() {
  local site=$top/wheels/$1 folder=$2 name=$3 env=$top/$4 version="" package file place listed=""
  for package in "${@:5}"; do
    local record=("$env/conda-meta/$package"-[0-9]*.json)
    version=${record[0]%-*}
    while read -r file; do
      place=${file#targets/x86_64-linux/}
      [[ $place == lib/*.so.* ]] && { [[ $place =~ \.so\.[0-9]+$ || $place =~ builtins\.so\.[0-9]+\.[0-9]+$ ]] || continue; }
      [[ $place =~ ^(bin|nvvm|include|lib)/ && ! $place =~ \.so$|/stubs/|/pkgconfig/|/cmake/ && -f $env/$file ]] || continue
      listed+="nvidia/$folder/$place,,"$'\n'
      place=$site/nvidia/$folder/$place
      [[ -d ${place%/*} ]] || mkdir -p "${place%/*}"
      ln -fL "$env/$file" "$place"
    done < <(python3 -c 'import json, sys; print(*json.load(open(sys.argv[1]))["files"], sep="\n")' "${record[0]}")
  done
  mkdir "$site/nvidia_$name-${version##*-}.dist-info"
  echo -n "$listed" >"$site/nvidia_$name-${version##*-}.dist-info/RECORD"
}
rm -rf "$top/wheels"
wheel cu13 cu13 cuda_nvcc cu130 cuda-nvcc-tools cuda-nvcc-dev_linux-64
wheel cu13 cu13 cuda_crt cu130 cuda-crt-tools cuda-crt-dev_linux-64
wheel cu13 cu13 nvvm cu130 cuda-nvvm-tools
wheel cu13 cu13 cuda_cccl cu130 cuda-cccl_linux-64
wheel cu13 cu13 cuda_runtime cu130 cuda-cudart{,-dev,-static}_linux-64
wheel cu13 cu13 curand cu130 libcurand{,-dev}
wheel cu12 cuda_runtime cuda_runtime_cu12 cu124 cuda-cudart{,-dev}_linux-64
wheel cu12 cuda_nvcc cuda_nvcc_cu12 cu129 cuda-crt-dev_linux-64
wheel cu12 curand curand_cu12 cu124 libcurand{,-dev}
wheel split curand curand_cu12 cu124 libcurand{,-dev}
cp -al "$top/wheels/cu13" "$top/wheels/whole13"
wheel whole13 cu13 cusparse whole13 libcusparse
wheel whole13 cu13 nvjitlink whole13 libnvjitlink
wheel whole13 cu13 cuda_nvrtc whole13 cuda-nvrtc
