#!/usr/bin/env bash
# Shows what nvfind finds on this machine and loads from it; with no NVIDIA software, on a sample tree instead.
# usage: tour.sh NVFIND SAMPLE_DIR
set -euo pipefail
nvfind=${1:?usage: tour.sh NVFIND SAMPLE_DIR}
sample=${2:?usage: tour.sh NVFIND SAMPLE_DIR}

found() { "$nvfind" list 2>/dev/null | awk '$3 == "found"'; }

make_sample() {
  local lib=$sample/cuda-12.4/lib64
  rm -rf "$sample"
  mkdir -p "$lib" "$sample/cuda-12.4/include"
  library() { # NAME VERSION [LINKER ARGUMENT...]
    cc -shared -fPIC -x c - -x none -o "$lib/lib$1.so.$2" -Wl,-soname,"lib$1.so.12",--no-as-needed "${@:3}" <<<"int sample;"
    ln -s "lib$1.so.$2" "$lib/lib$1.so.12"
  }
  library cudart 12.4.127
  library cublasLt 12.4.5.8
  library cublas 12.4.5.8 "$lib/libcublasLt.so.12"
  echo "/* a sample */" >"$sample/cuda-12.4/include/cuda_runtime.h"
}

if [[ -z $(found) ]]; then
  echo "This machine has no NVIDIA software."
  echo "What follows is a SAMPLE: empty stand-in libraries, built in $sample."
  make_sample
  unset CUDA_PATH
  CUDA_HOME=$(cd "$sample/cuda-12.4" && pwd)
  export CUDA_HOME
fi

printf '\n$ nvfind list    # only what is found\n'
"$nvfind" list | awk 'NR == 1 || $3 == "found"'

printf '\n$ nvfind doctor\n'
"$nvfind" doctor || true

# One at a time, so that a machine with mixed installations still gets a tour.
for name in $(found | awk '$2 == "library" { print $1 }' | { grep -xE 'cudart|cublas|nvrtc|cudnn|nccl' || found | awk '$2 == "library" { print $1; exit }'; }); do
  printf '\n$ nvfind load %s\n' "$name"
  "$nvfind" load "$name" || true
done
