description: The system include directories that an entry names
found_via: supported_install_dir
roots: {linux: /, windows: $ProgramFiles}
kinds: headers
trees: system
