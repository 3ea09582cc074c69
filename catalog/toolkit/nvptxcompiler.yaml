description: Compilation of PTX at run time
layout: toolkit
numbered_as_cuda: true
packages:
  pypi: {name: nvidia-nvptxcompiler, cuda: 13+}
  conda: [libnvptxcompiler-dev, cuda-nvcc-impl]
static:
  linux: libnvptxcompiler_static.a
  windows: nvptxcompiler_static.lib
headers:
  marker: nvPTXCompiler.h
