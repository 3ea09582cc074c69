description: Thrust, CUB and libcu++
layout: toolkit
aliases: [thrust, cub, libcudacxx]
wheel: nvidia/cuda_cccl
numbered_as_cuda: true
packages:
  pypi: nvidia-cuda-cccl-cu<major>
  conda: cuda-cccl
headers:
  marker: cuda/std/version
  dirs:
    wheel: [nvidia/cu<13+>/include/cccl, {dir: <wheel>/include, cuda: [11, 12]}]
    conda: [targets/<target>/include/cccl, targets/<target>/include]
    root:
      windows: [include/targets/x64/cccl, include/targets/x64]
      all: [include/cccl, include, targets/<target>/include/cccl]
  files: [cccl, cub, cuda, nv, thrust]
  place: [{dir: include/cccl, cuda: 13+}]
