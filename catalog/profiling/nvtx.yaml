description: NVTX annotations for profilers
layout: toolkit
aliases: [nvtx3, nvToolsExt]
wheel: nvidia/nvtx
numbered_as_cuda: true
numbered_apart: true
packages:
  pypi: nvidia-nvtx-cu<major>
  conda: cuda-nvtx
library:
  symbols: nvtx
  linux: [libnvtx3interop.so.1, {file: libnvToolsExt.so.1, cuda: [11, 12]}]
  windows: [{file: nvToolsExt64_1.dll, cuda: [11, 12]}]
headers:
  marker: [nvtx3/nvToolsExt.h, nvToolsExt.h]
  packages: {conda: cuda-nvtx-dev}
  files: [nvtx3, nvToolsExt*]
