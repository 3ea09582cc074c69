library: {linux: libacme_gpu.so.1, requires: acme-driver}
