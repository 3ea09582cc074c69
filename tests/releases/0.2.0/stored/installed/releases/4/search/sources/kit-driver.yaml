{roots: $DRIVER, kinds: library, trees: [], dirs: {library: .}}
