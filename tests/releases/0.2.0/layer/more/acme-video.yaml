library: {linux: libacme_video.so.1, driver: true, capability: video}
program: {linux: acme-smi, driver: true, capability: utility}
