description: Memory and race checker
layout: toolkit
wheel: nvidia/cuda_nvcc
numbered_as_cuda: true
packages: {pypi: {name: nvidia-cuda-sanitizer-api, cuda: 13+}, conda: cuda-sanitizer-api}
program:
  linux: compute-sanitizer
  windows: [compute-sanitizer.bat, compute-sanitizer.exe]
  dirs:
    root: {windows: [bin, compute-sanitizer]}
