description: Driver of the deep learning accelerator
platforms: linux-aarch64
reason: It drives the deep learning accelerator, which only NVIDIA's Arm systems (Jetson, DRIVE) have.
library:
  driver: true
  linux: libnvcudla.so
