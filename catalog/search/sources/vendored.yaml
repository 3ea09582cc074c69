# The copies that Python packages carry for their own use. They come after every real installation.
from: inside-packages
trees: []
dirs:
  library: [torch/lib, triton/backends/nvidia/lib/cupti, cupy/.data/lib]
  program: [triton/backends/nvidia/bin, triton/third_party/cuda/bin, torch/bin]
  bitcode: [triton/backends/nvidia/lib, triton/third_party/cuda/lib]
