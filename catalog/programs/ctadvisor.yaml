description: Tells where nvcc's time goes
layout: toolkit
numbered_as_cuda: true
packages: {conda: cuda-ctadvisor}
program:
  linux: ctadvisor
  windows: ctadvisor.exe
