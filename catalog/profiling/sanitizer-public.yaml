description: The Compute Sanitizer API, for writing checking tools
aliases: sanitizer-api
layout: toolkit
numbered_as_cuda: true
packages:
  pypi: nvidia-cuda-sanitizer-api-cu<major>
  conda: cuda-sanitizer-api
library:
  linux: libsanitizer-public.so
  windows: sanitizer-public.dll
  dirs: {root: compute-sanitizer}
headers:
  marker: sanitizer.h
  dirs: {root: compute-sanitizer/include}
