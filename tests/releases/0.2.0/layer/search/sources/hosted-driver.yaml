{roots: $HOSTED, kinds: library, trees: [], dirs: {library: .}}
