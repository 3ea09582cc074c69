# Packages that are built for one CUDA major, as their records name them. The first that is installed decides.
python_packages:
  - cuda_bindings-<major>.*
  - cupy_cuda<major>x-*
  - torch-*+cu<major>*
  - jax_cuda<major>_plugin-*
  - cuda_python-<major>.*
  - tensorrt_cu<major>*
# NVIDIA's own wheels. If none of the above is installed, a fix names the major that most of these have.
python_wheels:
  - nvidia_*_cu<major>-*
  - nvidia_cuda_*-<major>.*
  - nvidia_cublas-<major>.*
  - nvidia_nvjitlink-<major>.*
  - cu*_cu<major>-*
  - cuda_toolkit-<major>.*
