description: Libraries that installers put under Program Files
found_via: ProgramFiles
roots: {windows: [$ProgramW6432, $ProgramFiles]}
only_first: true
kinds: library
trees: system
