description: Thread layer that the toolkit's static libraries need
layout: toolkit
wheel: nvidia/cuda_runtime
numbered_as_cuda: true
packages:
  pypi: {name: nvidia-cuda-culibos, cuda: 13+}
  conda: [{name: cuda-culibos-static, cuda: 13+}, cuda-cudart-static]
static:
  linux: libculibos.a
