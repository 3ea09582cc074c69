description: cuDSS's threading layer, whose path goes in CUDSS_THREADING_LIB
wheel: nvidia/cu<12+>
major_in_name: true
packages:
  pypi: {name: nvidia-cudss-cu<major>, since: 12}
  conda: {name: libcudss, since: 12}
system_roots: {windows: NVIDIA cuDSS/v<version>}
releases:
  - {linux: libcudss_mtlayer_gomp.so.1, windows: cudss_mtlayer_vcomp14064_1.dll}
  - {linux: libcudss_mtlayer_gomp.so.0, windows: [cudss_mtlayer_vcomp14064_0.dll, cudss_mtlayer_vcomp140.dll]}
library:
  dirs:
    product: {windows: bin/<cuda>}
    system: {linux: [usr/lib/<multiarch>/libcudss/<cuda>, usr/lib64/libcudss/<cuda>]}
