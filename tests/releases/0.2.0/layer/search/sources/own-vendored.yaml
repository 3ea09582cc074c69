{from: inside-packages, when: THIS_MACHINE, trees: [], dirs: {library: framework/lib}}
