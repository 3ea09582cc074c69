# Packages that are built for one CUDA major, as their records name them. The first that is installed decides.
python_packages:
  - cuda_bindings-<major>.*
  - cupy_cuda<major>x-*
  - torch-*+cu<major>*
  - jax_cuda<major>_plugin-*
  - cuda_python-<major>.*
  - tensorrt_cu<major>*
