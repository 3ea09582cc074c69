# Loaded libraries, pins and prefixes come before all of these.
sources:
  - python
  - conda
  - conda-build-tools
  - conda-build
  - conda-program
  - registry
  - loader-path
  - loader-cache
  - entry-roots
  - cuda-path
  - toolkit-root
  - program-files
  - system-include
  - toolkit-variables
  - program-files-toolkit
  - hpc-sdk
  - modules
  - usr-local
  - distribution
  - system-python
  - path
  - nsight
  - vendored
drivers: [loader-path, wsl, loader-cache, driver-directories, driver-programs, program-files]
rare_drivers: hosted-drivers
