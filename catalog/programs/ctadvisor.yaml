description: Tells where nvcc's time goes
layout: toolkit
numbered_as_cuda: true
packages: {conda: {name: cuda-ctadvisor, since: 13}}
program:
  linux: ctadvisor
  windows: ctadvisor.exe
