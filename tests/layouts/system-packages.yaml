- name: NVIDIA's packages have a folder for each CUDA major
  target: linux-x86_64
  files:
    /usr/lib/x86_64-linux-gnu/nvshmem/{12,13}/libnvshmem_host.so.3: lib
    /usr/lib/x86_64-linux-gnu/nvshmem/13/libnvshmem_device.bc: file
    /usr/include/nvshmem_{12,13}/nvshmem.h: file
    /usr/lib/x86_64-linux-gnu/libcusparseLt/12/libcusparseLt.so.0: lib
    /usr/include/libcusparseLt/{12,13}/cusparseLt.h: file
    /usr/lib64/nvcomp/12/libnvcomp.so.5: lib
    /usr/lib/x86_64-linux-gnu/libnvtiff/12/libnvtiff.so.0: lib
    /usr/lib/x86_64-linux-gnu/libnvtiff.so.0: -> libnvtiff/12/libnvtiff.so.0
  runs:
    - {run: find nvshmem_host nvshmem_device, paths: [/usr/lib/x86_64-linux-gnu/nvshmem/13/libnvshmem_host.so.3, /usr/lib/x86_64-linux-gnu/nvshmem/13/libnvshmem_device.bc], cuda: ["13", "13"]}
    - {run: find nvshmem_host nvshmem --cuda 12, paths: [/usr/lib/x86_64-linux-gnu/nvshmem/12/libnvshmem_host.so.3, /usr/include/nvshmem_12]}
    - {run: "find cusparseLt headers:cusparseLt", paths: [/usr/lib/x86_64-linux-gnu/libcusparseLt/12/libcusparseLt.so.0, /usr/include/libcusparseLt/12]}
    - {run: find nvcomp nvtiff, cuda: ["12", "12"]}

- name: the Windows installers of cuDSS and cuTENSOR do the same
  target: windows-x86_64
  files:
    /Program Files/NVIDIA cuTENSOR/v2.3/bin/{12,13}/cutensor.dll: lib
    /Program Files/NVIDIA cuDSS/v0.7/bin/{12,13}/cudss64_0.dll: lib
    /cuda/bin/{cublas,cublasLt}64_12.dll: lib
  env: {CUDA_PATH: /cuda}
  runs:
    - {run: find cutensor cudss, paths: [/Program Files/NVIDIA cuTENSOR/v2.3/bin/12/cutensor.dll, /Program Files/NVIDIA cuDSS/v0.7/bin/12/cudss64_0.dll]}

- name: Nsight is under /opt/nvidia, and a link on PATH chooses the release
  linux_host: a program needs its run bit
  target: linux-x86_64
  files:
    /opt/nvidia/nsight-systems/{2025.3.1,2024.6.2}/target-linux-x64/nsys: program
    /opt/nvidia/nsight-systems/{2025.3.1,2024.6.2}/bin/nsys: -> ../target-linux-x64/nsys
    /opt/nvidia/nsight-compute/2025.2.0/ncu: program
    /opt/nvidia/{nsight-compute/2025.2.0/ncu-ui,nsight-systems/2025.3.1/bin/nsys-ui}: program
    /usr/local/bin/nsys: -> /opt/nvidia/nsight-systems/2024.6.2/bin/nsys
    /usr/bin/ccache: program
    /usr/lib/ccache/nvcc: -> ../../bin/ccache
  runs:
    - {run: find nsys ncu, paths: [/opt/nvidia/nsight-systems/2025.3.1/target-linux-x64/nsys, /opt/nvidia/nsight-compute/2025.2.0/ncu]}
    - {run: find nsys, env: {PATH: /usr/local/bin}, paths: /opt/nvidia/nsight-systems/2024.6.2/target-linux-x64/nsys, via: path}
    - {run: find nsight-sys ncu-ui, paths: [/opt/nvidia/nsight-systems/2025.3.1/bin/nsys-ui, /opt/nvidia/nsight-compute/2025.2.0/ncu-ui]}
    - {run: find nvcc, env: {PATH: /usr/lib/ccache}, error: not-found}

- name: Fedora's headers and libraries are one installation
  files:
    /usr/lib64/libcudart.so.12.9.79: {link: libcudart.so.12}
    /usr/include/cuda/cuda_runtime.h: file
  runs:
    - {run: "find cudart headers:cudart", paths: [/usr/lib64/libcudart.so.12, /usr/include/cuda]}
    - {run: doctor, problems: [], lacks: /usr/include/cuda}

- name: wrappers do not make /usr/local an installation
  linux_host: a program needs its run bit
  files:
    /usr/local/bin/{nvcc,ptxas,nsys}: program
    /usr/local/cuda/bin/{nvcc,ptxas}: program
    /usr/bin/nvcc: program
    /usr/include/cuda_runtime.h: file
  runs:
    - {run: find nvcc ptxas, env: {PATH: /usr/local/bin}, paths: [/usr/local/cuda/bin/nvcc, /usr/local/cuda/bin/ptxas]}
    - {run: find nsys, env: {PATH: /usr/local/bin}, paths: /usr/local/bin/nsys}
    - {run: doctor, env: {PATH: /usr/local/bin}, problems: [], lacks: ["/usr/local ", "/usr/local\n", "/usr/local,"]}
    - {run: find nvcc, env: {PATH: /usr/bin}, paths: /usr/bin/nvcc, via: system-ctk-root}
