# What runs on which GPU and driver. A lookup reads this file only if there is a driver, or a machine is stated.
gpus:
  3.5: {cuda: "<12", last_driver: 470}
  3.7: {cuda: "<12", last_driver: 470}
  5.0: {cuda: "<13", last_driver: 580, ids: [1340-13bd, 174d-179c], has_geforce: true}
  5.2: {cuda: "<13", last_driver: 580, ids: [13be-1436, 1613-1676, 17c2-17fd], has_geforce: true}
  5.3: {cuda: "<13", board: "nvidia,tegra210"}
  6.0: {cuda: "<13", driver: 367, last_driver: 580, ids: 15c0-15ff}
  6.1: {cuda: "<13", driver: 367, last_driver: 580, ids: 1b00-1d7f, has_geforce: true}
  6.2: {cuda: "<13", board: "nvidia,tegra186"}
  7.0: {cuda: "<13", driver: 384, last_driver: 580, ids: 1d80-1dff, has_geforce: true}
  7.2: {cuda: "<13", board: "nvidia,tegra194"}
  7.5: {driver: 410, ids: [1e00-1fff, 2180-21ff], has_geforce: true}
  8.0: {cuda: ">=11", driver: 450, ids: 2080-20ff}
  8.6: {cuda: ">=11.1", driver: 455, ids: [2200-227f, 2400-25ff], has_geforce: true}
  8.7: {cuda: ">=11.4", board: "nvidia,tegra234", may_take: [8.0, 8.6]}
  8.9: {cuda: ">=11.8", driver: 520, ids: 2680-28ff, has_geforce: true}
  9.0: {cuda: ">=11.8", driver: 520, ids: 2300-237f}
  10.0: {cuda: ">=12.8", driver: 570, ids: 2900-29ff}
  10.3: {cuda: ">=12.9", driver: 580, ids: 3180-31ff}
  11.0: {cuda: ">=12.8", board: "nvidia,tegra264", ids: 2b00, once: 10.1}
  12.0: {cuda: ">=12.8", driver: 570, ids: [2b80-2dff, 2f00-2f7f], has_geforce: true}
  12.1: {cuda: ">=12.9", driver: 580, ids: 2e00-2e7f}
devices:
  bus: /sys/bus/pci/devices
  vendor: 10de
  classes: [0300, 0302]
  in_use: /proc/driver/nvidia/gpus
  kernel_driver: nvidia
  device_tree: [/proc/device-tree/compatible, /sys/firmware/devicetree/base/compatible]
  geforce_digits: 01289a456cde
  visible: CUDA_VISIBLE_DEVICES
drivers:
  ptx: {450: 7.0, 455: 7.1, 460: 7.2, 465: 7.3, 470: 7.4, 495: 7.5, 510: 7.6, 515: 7.7, 520: 7.8, 525: 8.0, 530: 8.1, 535: 8.2,
        545: 8.3, 550: 8.4, 555: 8.5, 565: 8.6, 570: 8.7, 575: 8.8, 580: 9.0, 590: 9.1, 595: 9.2, 610: 9.3}
  zstd: 550
  named_in: [libnvidia-gpucomp.so.<version>, libnvidia-ptxjitcompiler.so.<version>]  # WSL, Jetson
  board_release: /etc/nv_tegra_release
  boards: {32: 440, 35: 470, 36: 560, 540: 560}  # JetPack 4, 5 and 6
  compat_note: .note.cuda.fwd_compatibility
code:
  empty_below: {3.0: 1200, 7.0: 2000, 10.0: 3000}
  only_ptx: [CUDA_FORCE_PTX_JIT, CUDA_FORCE_JIT]
  no_ptx: [CUDA_DISABLE_PTX_JIT, CUDA_DISABLE_JIT]
  compilers: [nvcc, ptxas, cicc, nvlink, nvrtc, nvJitLink, nvptxcompiler]
  for_some_gpus: [cufile, cusparseLt, nvshmem_host]
  oldest_gpu:
    cudnn: {9.11: 7.5}
    nvinfer: {8.6: 6.0, 10.0: 7.0, 10.5: 7.5}
