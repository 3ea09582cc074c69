library: libacme_unbound.so.1
