description: CUDA compiler driver
layout: toolkit
wheel: nvidia/cuda_nvcc
numbered_as_cuda: true
packages:
  pypi: {name: nvidia-cuda-nvcc, cuda: 13+}
  conda: [cuda-nvcc, cuda-nvcc-tools, cuda-nvcc-impl]
program:
  linux: nvcc
  windows: nvcc.exe
  beside: [nvcc.profile, crt, cudafe++*, __nvcc_device_query*, bin2c*, tileiras*]
  uses: ["headers:cudart", "headers:crt", "headers:nvcc", "headers:cuda", cccl, cicc, device, ptxas, fatbinary, nvlink, "static:cudart", cudadevrt]
headers:
  marker: fatbinary_section.h
relations:
  - {kind: program, with: "headers:cudart", same: 2, cuda: 13+, reason: CCCL stops with an error otherwise}
  - {kind: program, with: "headers:crt", same: 2, leads: true}
  - {kind: program, with: nvvm, same: 2, leads: true}
  - {kind: program, with: ptxas, same: 2, leads: true}
  - {kind: program, with: cicc, same: 2, leads: true}
  - {kind: program, with: fatbinary, same: 2, leads: true}
  - {kind: program, with: nvlink, same: 2, leads: true}
