library: libacme_deep.so.1
