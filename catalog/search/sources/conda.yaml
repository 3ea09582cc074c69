description: The active conda environment
roots: {linux: $CONDA_PREFIX, windows: $CONDA_PREFIX/Library}
except: $BUILD_PREFIX  # conda-build activates it, though the host environment is to come first
trees: [conda, root]
