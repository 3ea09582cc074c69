{from: anchor, when: THIS_MACHINE, anchor: {library: acme-base, program: acme, dirs: [lib, bin]}}
