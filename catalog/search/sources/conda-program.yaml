description: The conda environment of the running program, even if it is not activated
found_via: conda
roots: <prefix>
marker: conda-meta
trees: [conda, root]
