description: NVRTC's builtins, for linking NVRTC statically
layout: toolkit
numbered_as_cuda: true
packages: {conda: cuda-nvrtc-static}
static:
  linux: libnvrtc-builtins_static.a
