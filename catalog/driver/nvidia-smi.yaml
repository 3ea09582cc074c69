description: Shows and manages the GPUs
program:
  driver: true
  capability: utility
  linux: nvidia-smi
  windows: nvidia-smi.exe
  dirs:
    system: {windows: NVIDIA Corporation/NVSMI}
