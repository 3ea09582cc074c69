{numbered_apart: true, library: {linux: libacme_jit.so.1, place: lib/jit}}
