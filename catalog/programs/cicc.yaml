description: The compiler of device code that nvcc runs
layout: toolkit
numbered_as_cuda: true
packages:
  pypi: {name: nvidia-nvvm, cuda: 13+}
  conda: [cuda-nvvm-tools, cuda-nvcc-tools]
program:
  linux: cicc
  windows: cicc.exe
  dirs: {wheel: nvidia/cu<13+>/nvvm/bin, root: nvvm/bin}
  place: nvvm/bin
