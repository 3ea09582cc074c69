# Where container runtimes and hosted machines mount the driver, without telling the loader
found_via: driver-directory
roots:
  linux:
    - /.singularity.d/libs  # Apptainer and Singularity
    - /usr/lib64-nvidia  # Google Colab
    - /var/lib/nvidia/lib64  # Container-Optimized OS
    - /home/kubernetes/bin/nvidia/lib64  # A node of Google Kubernetes Engine
    - /run/nvidia/driver/usr/lib/<multiarch>  # The GPU Operator's driver container
    - /run/nvidia/driver/usr/lib64
    - /var/lib/snapd/lib/gl  # Inside a snap
trees: []
dirs: {library: ., program: ../bin}
